// Fixed variants, and a solver that knows only what the cells' accessible names say.

/** Its givens are r4c6 8, r4c8 2, r4c9 1, r5c2 2, r6c6 5 and r8c4 5. */
export const KILLER = {
  grid: "................................8.21.2............5...............5..............",
  rules: `
    15=r1c1,r1c2,r1c3,r2c1 14=r1c4,r1c5 15=r1c6,r1c7,r1c8,r2c7 25=r1c9,r2c8,r2c9,r3c9,r4c9
    14=r2c2,r2c3,r3c2 10=r2c4,r2c5 10=r2c6,r3c6 31=r3c1,r4c1,r4c2,r5c1,r5c2 15=r3c3,r3c4,r3c5,r4c3
    15=r3c7,r3c8,r4c8 18=r4c4,r4c5,r5c5 22=r4c6,r4c7,r5c6,r5c7 26=r5c3,r5c4,r6c3,r6c4 11=r5c8,r6c8
    14=r5c9,r6c9 4=r6c1,r6c2 7=r6c5,r6c6 11=r6c7,r7c7,r8c7 27=r7c1,r8c1,r8c2,r8c3,r9c3 18=r7c2,r7c3,r7c4
    19=r7c5,r7c6,r8c5,r8c6,r9c6 19=r7c8,r7c9,r8c8,r8c9 20=r8c4,r9c4,r9c5 6=r9c1,r9c2 19=r9c7,r9c8,r9c9`,
};

/** Its r1c1 is 5, and shares a region with r2c4, which lies in another box. */
export const JIGSAW = {
  grid: "5.2.4..4..3.....16.......53...6....2",
  rules: `
    region=r1c1,r2c1,r2c2,r2c3,r2c4,r3c1 region=r1c2,r1c3,r1c4,r1c5,r1c6,r2c6
    region=r2c5,r3c2,r3c3,r3c4,r3c5,r3c6 region=r4c1,r4c2,r4c3,r5c1,r5c2,r5c3
    region=r4c4,r4c5,r4c6,r5c4,r5c5,r5c6 region=r6c1,r6c2,r6c3,r6c4,r6c5,r6c6`,
};

/** Its r2c2 is 2. */
export const X = {
  grid: ".......2......3....4...5....4.....6.",
  rules: `
    falling rising`,
};

/** What is left to enter, row by row, given the name of each cell. */
export function movesToWin(labels) {
  const side = Math.sqrt(labels.length);
  const digits = labels.map((label) => Number(/^r\dc\d, (\d)/.exec(label)?.[1] ?? 0));
  const names = labels.map((label) => groupNames(label, side));
  const groups = names.map((own) =>
    own.map((name) => ({
      sum: Number(/^(\d+) cage/.exec(name)?.[1]),
      indexes: [...names.keys()].filter((index) => names[index].includes(name)),
    })),
  );
  const all = Array.from({ length: side }, (_, index) => index + 1);
  const candidates = (index) =>
    all.filter((digit) =>
      groups[index].every(({ sum, indexes }) => {
        const held = [digit, ...indexes.map((other) => digits[other]).filter(Boolean)];
        const rest = all.filter((other) => !held.includes(other));
        if (rest.length + held.length > side) return false;
        return !sum || canMake(sum - held.reduce((a, b) => a + b), indexes.length - held.length, rest);
      }),
    );
  const blanks = [...digits.keys()].filter((index) => !digits[index]);
  const search = () => {
    const open = blanks.filter((index) => !digits[index]).map((index) => [index, candidates(index)]);
    if (open.length === 0) return true;
    const [index, tries] = open.reduce((best, one) => (one[1].length < best[1].length ? one : best));
    for (const digit of tries) {
      digits[index] = digit;
      if (search()) return true;
    }
    digits[index] = 0;
    return false;
  };
  if (!search()) throw new Error(`No solution fits:\n${labels.join("\n")}`);
  return blanks.map((index) => ({ cell: labels[index].slice(0, 4), digit: digits[index] }));
}

function groupNames(label, side) {
  const named = label.split(", ").filter((part) => /cage|region|diagonal/.test(part));
  const box = `box ${Math.ceil(label[1] / (side / 3))} ${Math.ceil(label[3] / 3)}`;
  return [label.slice(0, 2), label.slice(2, 4), ...(label.includes("region") ? [] : [box]), ...named];
}

/** Whether so many of these digits can add up to the sum. */
function canMake(sum, count, digits) {
  if (count === 0 || sum <= 0) return count === 0 && sum === 0;
  return digits.some((digit, index) => canMake(sum - digit, count - 1, digits.slice(index + 1)));
}

const stepsByTest = new WeakMap();

/**
 * Like `t.after`, but the last step runs first, so that a page closes before its server does, and a step
 * that fails does not leave a process running.
 */
export function atEnd(t, step) {
  if (!stepsByTest.has(t)) {
    stepsByTest.set(t, []);
    t.after(() => runAll(stepsByTest.get(t)));
  }
  stepsByTest.get(t).unshift(step);
}

async function runAll(steps) {
  const errors = [];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

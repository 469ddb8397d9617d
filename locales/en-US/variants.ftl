## The variants. `$what` is a size or a level, and may have a variant's name already.

variant-classic = classic
variant-killer = killer
variant-jigsaw = jigsaw
variant-x = X
with-variant = { $what } { $variant }

rule-killer = <b>Killer:</b> the digits in each dashed cage add up to its small number, and no digit repeats in a cage.
rule-jigsaw = <b>Jigsaw:</b> regions with thick borders take the place of the boxes, and each holds every digit once.
rule-x = <b>X:</b> each of the two marked diagonals holds every digit once, too.
rule-one-diagonal = <b>X:</b> { $diagonal } holds every digit once, too.

## Their parts, within sentences. `$cell` is the first cell of the top row.

house-region = the region at { $cell }
house-falling = the diagonal from the top left
house-rising = the diagonal from the top right
cage = the { $sum } cage at { $cell }
cage-without-sum = the cage at { $cell }
area-rows = rows { $numbers }
area-columns = columns { $numbers }

## Refusals

wrong-sum =
    { $blanks ->
        [0] That would make { $cage } add up to { $total }.
        [one] That would bring { $cage } to { $total }, with a cell still to fill.
       *[other] That would bring { $cage } to { $total }, with { $blanks } cells still to fill.
    }
variant-too-hard = A { $size } goes up to { $hardest }. Choose that, or classic for { $level }.
size-not-offered = { CAPITALISE($variant) } Sudoku comes as { $sizes }. Choose one of those.

## Steps. `$needs` is `cage-needs`, and combinations are written as in "1+8 or 2+7".

single-naked-in-variant = only { $digit } fits in { $cell }, which sees every other digit.
single-naked-by-removal-in-variant = only { $digit } fits in { $cell }. It has lost { $digits }, which leaves it no other candidate.
single-whole-cage = { $cell } is a cage by itself, so it is { $digit }.
single-last-in-cage = { $cell } is the last empty cell of { $cage }. The rest adds up to { $others }, so it is { $digit }.
cage-needs = { $cage } needs { $sum } from { $cells }
pattern-sole-combination = { $needs }. With no digit twice, only { $combination } makes that.
sole-combination-used-up = Any cell that sees them all loses those digits.
pattern-combinations = { $needs }. Their candidates allow only { $combinations }, and however those are arranged, some go unused.
pattern-required-digit = { $needs }. Their candidates allow only { $combinations }, so { $places } is { $digit }.
pattern-confined-digit = in { $house }, { $digit } fits only in { $places }, inside { $cage }. With { $digit } there, the cage's empty cells make { $sum } only as { $combinations }.
pattern-clashing-combination = the empty cells of { $other } are { $others }, and they all see those of { $cage }. If those were { $clashing }, nothing would be left for the first cage, so they are { $combinations }.
pattern-crossover = in { $house }, { $digit } fits only in { $cells }.
pattern-double-pointing = in { $bases }, { $digit } fits only within { $covers }. Between them, the first two take both { $digit }s of the other two.
pattern-leftovers = compare { $lines } with { $regions }. Apart from the cells that they share, one has A ({ $known }) and the other has B ({ $other }), so A and B hold the same digits.
leftovers-lacking = A can't hold { $digits }, and so neither can B.
leftovers-held = A has { $digit }, so B has it too: { $claim }.
conclusion-balance = Their candidates allow that only in some ways, so { $removals }.

## The rule of 45. `$parts` is one of the next four messages, and `$rest` is how far `$known` is from `$whole`.

balance-area =
    { $count ->
        [one] { $area } adds up to { $whole }.
       *[other] { $area } add up to { $whole }.
    }
balance-known = { $parts }: that makes { $known }.
balance-cages =
    { $count ->
        [one] take the cage of { $sums } there
       *[other] take the cages of { $sums } there
    }
balance-digits = take the digits that are placed there
balance-cages-and-digits = { $cages }, and { $sum } for the other digits placed there
balance-less = { $parts }, less { $sum } for cage digits placed outside
balance-innies =
    { $count ->
        [one] Only { $cells } is left out, so it is { $rest }.
       *[other] Only { $cells } are left out, so they add up to { $rest }.
    }
balance-outies =
    { $count ->
        [one] Only { $cells } sticks out, so it is { $rest }.
       *[other] Only { $cells } stick out, so they add up to { $rest }.
    }
balance-equal = That leaves out { $innie } and takes in { $outie }, so the two are equal.
balance-innie-more = That leaves out { $innie } and takes in { $outie }, so { $innie } is { $rest } more than { $outie }.
balance-outie-more = That leaves out { $innie } and takes in { $outie }, so { $outie } is { $rest } more than { $innie }.

## Steps. `$reason` begins with one of the `single-` or `pattern-` messages, which follow a colon.

step = <b>{ CAPITALISE($technique) }:</b> { $reason }
step-number = Step { $number } of { $count }
hint-groundwork =
    { $count ->
        [one] First, { $count } step removes candidates ({ $techniques }): Why? shows it.
       *[other] First, { $count } steps remove candidates ({ $techniques }): Why? shows each.
    }

## Why a digit goes where it does. `$count` is how many `$blockers` there are.

single-full-house = { $cell } is the last empty cell in { $house }, and { $digit } is the digit that it lacks.
single-hidden = in { $house }, { $digit } fits only in { $cell }.
hidden-by-removal = It has been removed from { $cells }.
hidden-by-blockers =
    { $count ->
        [one] The { $digit } at { $blockers } rules out the other empty cells.
       *[other] The { $digit }s at { $blockers } rule out the other empty cells.
    }
hidden-by-both =
    { $count ->
        [one] It has been removed from { $cells }, and the { $digit } at { $blockers } rules out the rest.
       *[other] It has been removed from { $cells }, and the { $digit }s at { $blockers } rule out the rest.
    }
single-naked = only { $digit } fits in { $cell }. Its row, column and box hold every other digit.
single-naked-by-removal = only { $digit } fits in { $cell }. It has lost { $digits }, and its row, column and box hold the rest.
single-search = no technique decides a cell here, so this comes from the solver's search: { $cell } is { $digit }.

## Patterns

pattern-intersection = in { $base }, { $digit } fits only in { $cells }. Whichever it is, that is also the { $digit } of { $cover }.
pattern-naked-subset = { $cells } can hold only { $digits }, so between them they use up those digits for { $house }.
pattern-hidden-subset = in { $house }, { $digits } fit only in { $cells }, which leaves those cells no room for anything else.
pattern-fish =
    { $lines ->
        [rows] in rows { $bases }, { $digit } fits only in columns { $covers }. Between them, these rows take every { $digit } of those columns.
       *[columns] in columns { $bases }, { $digit } fits only in rows { $covers }. Between them, these columns take every { $digit } of those rows.
    }
pattern-finned-fish =
    { $lines ->
        [rows] in rows { $bases }, { $digit } fits only in columns { $covers }, or in the fin at { $fins }. Either the fin has the { $digit }, or these rows take every { $digit } of those columns.
       *[columns] in columns { $bases }, { $digit } fits only in rows { $covers }, or in the fin at { $fins }. Either the fin has the { $digit }, or these columns take every { $digit } of those rows.
    }
pattern-two-lines = { $one } has its { $digit } in { $a } or { $b }, and { $other } in { $c } or { $d }. { $b } and { $c } see each other and can't both be { $digit }, so { $a } or { $d } is.
pattern-empty-rectangle = in { $house }, { $digit } fits only in { $entry } or { $exit }. The { $digit } of { $line } is either at { $far }, or at { $near }, which makes { $house } put its own in { $exit }.
pattern-wing = { $pivot } is { $digits }. If it is { $ones }, { $one } is { $digit }; if it is { $others }, { $other } is { $digit }. Whichever it is, { $holders } is { $digit }.
pattern-w-wing = { $one } and { $other } are each { $digit } or { $linking }. If both were { $linking }, they would rule out { $a } and { $b }, the only places for { $linking } in { $house }. At least one of them is { $digit }.
pattern-rectangle = if { $corners } held only { $digits }, the two could be swapped, and the puzzle would have two solutions.
rectangle-one-corner = Only { $cell } can be something else, so it is.
rectangle-shared-extra = The only way out is that { $one } or { $other } is { $digit }.
rectangle-locked = One of { $one } and { $other } is the { $digit } of { $house }, so neither can be the other digit.
pattern-bug = without the { $digit } in { $cell }, every empty cell would have two candidates, and every candidate two places in each row, column and box. Such a grid never has exactly one solution, so { $cell } is { $digit }.

## Chains. `$link` counts from 1.

chain-in-cell =
    { $link ->
        [1] if { $cell } is not { $digit }, it is { $other }.
       *[other] Then { $cell } is not { $digit }, so it is { $other }.
    }
chain-in-house =
    { $link ->
        [1] if { $cell } is not { $digit }, { $house } has its { $digit } in { $other }.
       *[other] Then { $cell } is not { $digit }, so { $house } has its { $digit } in { $other }.
    }
chain-contradiction = That can't be, so { $cell } is { $digit }.
chain-ends = One way or the other, { $cell } is { $digit } or { $last_cell } is { $last_digit }.
pattern-forcing = suppose that { $cell } is { $digit }.
# `$placements` is a list of the two `forced-` messages.
forcing-path = That forces { $placements }.
forced-in-cell = { $placement } (its last candidate)
forced-in-house = { $placement } (the last place in { $house })
forcing-empty-cell = But then { $cell } has no candidate left.
forcing-no-place = But then { $house } has no place for { $digit }.

## What a pattern removes. `$removals` is one of the two `removals` messages, and `$count` their number.

removals = { $digits } can go from { $cells }
removals-more = { $removals }, and { $digit } from { $cells }
conclusion = So { $removals }.
conclusion-ruled-out = So { $removals }, which either of those rules out.
conclusion-sees-fin =
    { $count ->
        [one] So { $removals }, which sees the fin.
       *[other] So { $removals }, which see the fin.
    }
conclusion-sees-both =
    { $count ->
        [one] So { $removals }, which sees both.
       *[other] So { $removals }, which see both.
    }
conclusion-sees-three =
    { $count ->
        [one] So { $removals }, which sees all three.
       *[other] So { $removals }, which see all three.
    }

## Nudges

nudge-in = Look in { $house }.
nudge-places = Look at the places for { $digit }.
nudge-around = Look around { $cell }.
nudge-cells-with = Look at the cells with { $digits }.
nudge-three-candidates = Look at the only cell with three candidates.
nudge-from = Look from { $cell }.
nudge-technique = The technique is <b>{ $technique }</b>. Hint gives the whole answer.
nudge-nowhere = No technique decides a cell here. Hint takes a digit from the solver.

## Techniques

technique-full-house = full house
technique-hidden-single = hidden single
technique-naked-single = naked single
technique-pointing = pointing
technique-claiming = claiming
technique-naked-pair = naked pair
technique-hidden-pair = hidden pair
technique-naked-triple = naked triple
technique-hidden-triple = hidden triple
technique-x-wing = X-wing
technique-swordfish = swordfish
technique-skyscraper = skyscraper
technique-two-string-kite = two-string kite
technique-xy-wing = XY-wing
technique-empty-rectangle = empty rectangle
technique-finned-x-wing = finned X-wing
technique-xyz-wing = XYZ-wing
technique-unique-rectangle = unique rectangle
technique-w-wing = W-wing
technique-naked-quad = naked quad
technique-jellyfish = jellyfish
technique-hidden-quad = hidden quad
technique-finned-swordfish = finned swordfish
technique-bug-1 = BUG+1
technique-finned-jellyfish = finned jellyfish
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-alternating-inference-chain = alternating inference chain
technique-forcing-chain = forcing chain
technique-search = search

# Names and lists that the other files share.
#
# Messages are in Fluent's syntax, with three tags: <b>bold</b>, <code>text to type</code>, and
# <cmd>new</cmd> for a command, which Discord shows with its slash and the terminal without.
# CAPITALISE() gives an argument a capital letter.

## Lists. `$others` is all but the last, with commas between them.

list-all = { $others } and { $last }
list-any = { $others } or { $last }
list-more = { $count } more

## Houses

house-row = row { $number }
house-column = column { $number }
house-box = box { $number } ({ $place })
box-top-left = top left
box-top-middle = top middle
box-top-right = top right
box-middle-left = middle left
box-centre = centre
box-middle-right = middle right
box-bottom-left = bottom left
box-bottom-middle = bottom middle
box-bottom-right = bottom right

## Levels

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-extreme = extreme

## What games are called

title-generated = { CAPITALISE($level) } { $size }
title-rated = { CAPITALISE($level) } { $size }, rated { $rating }
title-daily = Daily { $day } · { CAPITALISE($level) }
title-race = Race · { CAPITALISE($level) } { $size }
title-coop = Co-op · { CAPITALISE($level) } { $size }
title-guest = Guest grid { $size }

# In place of a player who has asked to be forgotten.
someone = someone

## A board for screen readers

alt-row = Row { $number }: { $cells }.
alt-blank = blank
alt-zero-is-blank = 0 is a blank.
alt-diagonals = Marked: { $diagonals }.
# Each cell's letter, as in "A A B; A C B".
alt-regions = Regions, row by row: { $rows }.
alt-cages = Cages, row by row: { $rows }. Sums: { $sums }.
# For a cell in no cage, and for a cage with no sum.
alt-none = none
alt-too-many-cages = The cages are too many to list here.
alt-dead-ends = No digit fits { $cells }.
alt-card = { $calendar }: { $solved } of the last { $days } days solved. { $trend }.

## The key to a board as text

alt-key-cages = Each cage has its sum in its top wall. Boxes end at <code>#</code> and <code>=</code>, or at <code>:</code> and <code>~</code> where no cage ends.
alt-key-cages-and-regions = Each cage has its sum in its top wall. Regions end at <code>#</code> and <code>=</code>, or at <code>:</code> and <code>~</code> where no cage ends.
alt-key-regions = The walls mark the regions.
alt-key-no-sum = A cage with <code>?</code> has no sum.
alt-key-pieces = Pieces with the same letter belong together.
alt-key-diagonals = A cell between slashes is on a diagonal.
alt-key-notes = Notes:

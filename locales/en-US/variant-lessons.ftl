# The variants' lessons. As in `lessons.ftl`, keep each under 900 characters.

chapter-killer = Killer Sudoku
chapter-jigsaw-and-x = Jigsaw and X Sudoku

concept-killer = The rules of killer
lesson-killer =
    Rows, columns and boxes hold each digit once, as ever. On top of that, cells are grouped in <b>cages</b>, with dashed borders. A cage's digits add up to the small number in its corner, and <b>no digit repeats in a cage</b>, even where it reaches into another box.
    So a cage's cells see each other. But a cage is no house: it need not hold any particular digit.
    A <b>combination</b> is a set of different digits that makes a cage's sum, such as 1+4 or 2+3 for 5 in two cells. "The 5 cage at r4c7" has its sum written in r4c7. The picture shows one cage in yellow.
    The classic techniques all work here too, but a unique rectangle only if the swap would keep every sum, and BUG+1 never. <cmd>new variant:killer</cmd> starts a game.

concept-jigsaw = The rules of jigsaw
lesson-jigsaw =
    Rows and columns hold each digit once, as ever. But in place of the boxes there are <b>regions</b> of other shapes, with thick borders, and each of those holds every digit once.
    Wherever a lesson speaks of a box, a region does the same job. It may share many more cells with a line than a box does, so pointing and claiming are often at hand.
    "The region at r4c7" is the one whose top row begins at r4c7. The picture shows one region in yellow.
    <cmd>new variant:jigsaw</cmd> starts a game.

concept-x-sudoku = The rules of X Sudoku
lesson-x-sudoku =
    Rows, columns and boxes hold each digit once, as ever, and so does each of the two long <b>diagonals</b>. They are marked on the board, and yellow in the picture.
    A diagonal is a house like any other. Look for singles, pairs and triples along it, and for pointing and claiming where it crosses a box. Its cells see each other, so wings and chains can run along it too. In a 9x9, the centre cell is on both.
    <cmd>new variant:x</cmd> starts a game.

lesson-last-in-cage = When a cage has only one empty cell left, take the digits that it has from its sum. What remains is the digit for that cell.
spot-last-in-cage = whenever you place a digit, look at its cage. In a cage of two cells, each digit gives you the other.

lesson-sole-combination =
    Some sums can be made in only one way. In two cells, 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9. In three, 6 is 1+2+3, 7 is 1+2+4, 23 is 6+8+9 and 24 is 7+8+9.
    The cage's cells then lose every other digit. And since the cage uses those digits up, any cell that sees all of its cells loses them.
    It works just as well for what is left of a cage once some of its digits are placed.
spot-sole-combination = look for sums that are very small or very large for their number of cells. This is how most killers begin.

lesson-rule-of-45 =
    The digits 1 to 9 add up to 45, so every row, column and box does too. Two of them add up to 90, and three to 135. In a 6x6, each adds up to 21.
    Add up the cages that lie inside. If they leave out just one cell, an <b>innie</b>, it makes up the difference. If the cages that cover them stick out by just one cell, an <b>outie</b>, it is the excess.
    Digits that you have placed count too, so a sum that was of no use at first may be later.
spot-rule-of-45 = follow the border of a box, or of a few rows or columns, and look for one that only a single cage crosses.

lesson-cage-combinations =
    List the combinations that make a cage's sum, and cross out those that its cells' candidates can't supply. A candidate that fits in none of the others is false.
    Say that two cells add up to 9, and one is 2 or 4. Then the other is 7 or 5, and nothing else. Two cells that add up to 10 can never hold 5, since the other would be 5 too.
spot-cage-combinations = go back to a cage whenever one of its cells loses a candidate. Start with cages of two cells.

lesson-required-digit =
    If every combination that a cage has left includes the same digit, the cage holds that digit. Three cells that add up to 8 are 1+2+5 or 1+3+4, so one of them is 1.
    Any cell that sees all of that digit's places in the cage then loses it, much as in pointing.
spot-required-digit = look at cages with just two or three combinations. In three cells, 8 needs a 1 and 22 needs a 9. In four, 12 and 13 need a 1, and 27 and 28 need a 9.

lesson-innies-and-outies =
    The rule of 45 may leave two, three or four cells instead of one. You then know their sum, and can treat them almost as a cage: remove each candidate that fits no way of making it.
    Take care: unlike a cage's cells, they <b>may repeat a digit</b>, unless they see each other.
    If the cells are all part of one cage, this splits it in two, each part with a sum of its own.
spot-innies-and-outies = add up each box, row and column, and then pairs and threes of neighbours. A very small or very large sum tells most.

lesson-confined-digit =
    If all of a digit's places in a house lie in one cage, that cage holds the digit, and holds it in that house.
    Cross out the cage's combinations that lack the digit, and remove the candidates that only those used.
spot-confined-digit = ask where the 1 or the 9 of a house can go. Sums shut those two out of most cages.

lesson-innie-outie-difference =
    Sometimes the cages of an area leave out one cell and stick out by one other. The rule of 45 then gives neither digit, but it does tell how far apart they are.
    If one is 6 more than the other, it is 7, 8 or 9, and the other is 1, 2 or 3. Whenever either loses a candidate, the other loses its partner.
spot-innie-outie-difference = look for a border that just two cages cross: one with a single cell inside, and one with a single cell outside.

lesson-clashing-combination =
    Two cages in the same house can't share a digit. So a combination is false if it would leave the other cage with none.
    A 5 in two cells is 1+4 or 2+3. A 6 in the same row can't be 2+4, which would take a digit from each. So it is 1+5.
spot-clashing-combination = find two cages in one house that both want low digits, or both want high ones. Try each combination of one against the other.

lesson-crossover =
    One of a digit's places in a house must hold it. So a cell that sees all of those places can't.
    In classic Sudoku that is only pointing and claiming. But with diagonals, regions or cages, a cell may see each place in a different way: one along its row, say, and the other along a diagonal.
spot-crossover = find a digit with just two or three places on a diagonal, and look where their rows and columns cross each other or the other diagonal.

lesson-double-pointing =
    If two regions have a digit only within the same two rows, they take both copies of it that those rows have. The rest of the two rows loses it. The same goes for columns.
    It also works the other way round: if two rows have a digit only within the same two regions, the rest of those regions loses it.
spot-double-pointing = pick a digit, and look for two regions that lie side by side along the same rows or columns.

lesson-law-of-leftovers =
    Take a few neighbouring rows or columns, and the same number of regions that mostly fill them. Both hold each digit equally often. Leave out the cells that they share, and two groups are left over: the lines' cells outside those regions, and the regions' cells outside those lines. <b>The two groups hold the same digits.</b>
    So a digit that one group can't hold goes from the other, and a digit that is placed in one must be in the other too. In a picture, the groups are A and B.
spot-law-of-leftovers = lay a ruler between two rows or two columns, and look for a place where only a few cells of regions poke across it.

## Links to the web board

link-ready = Your board, to touch and type on. This link is yours alone: it works once, within { $minutes } minutes.
link-label = Open the board
link-off = The web board is off. To turn it on, my host sets <code>WEB_ADDR</code>, and <code>WEB_URL</code> to the address at which players reach it. Meanwhile <cmd>resume</cmd> shows your board here.
link-in-terminal = Run <code>sudoku-bot web</code> to play these games in a browser.
link-local = Open this link to play. It works once, within { $minutes } minutes: Enter prints another, and Ctrl-C stops.
link-spent = That link has been used, or has expired.
link-again = Run <code>/web</code> in Discord for a new link.
link-again-in-terminal = For a new link, press Enter where <code>sudoku-bot web</code> is running.
signed-out = You have been signed out.

## What the web board's server refuses

activity-off = This bot's Activity is not turned on. Run <code>/web</code> in Discord for a link to the same board.
activity-refused = Discord did not confirm who you are. Close this and open it again, or run <code>/web</code> for a link.
activity-unreachable = I can't reach Discord to sign you in. Try again in a moment.
too-many-sign-ins = Too many people are signing in at once. Try again in a few seconds.
too-many-boards = You have { $max } boards open already. Close one, and this one will connect.
server-full = I have as many boards open as I can take. Try again in a moment.
wrong-address = This is not the web board's address. Its host sets that with <code>WEB_URL</code>.
message-too-long = That was more than { $kib } KiB at once, so nothing changed.
message-unreadable = I can't read what the page sent, so nothing changed. Open the page again to get my latest one.

# For someone whose name the bot has not seen. `$digits` is the end of their ID.
unnamed-player = Player { $digits }

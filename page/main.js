// The web board. `state.js` holds all that is shown, `play/` and `board/` draw it, `input/` changes it,
// `net/` keeps it in step with the server, and `screens/` are the dialogs.

import { listenForKeys } from "./input/keyboard.js";
import { listenForPastes } from "./input/paste.js";
import { shareCursor } from "./net/cursor.js";
import { startSession } from "./net/session.js";
import { createPlayView } from "./play/view.js";
import { followTheme } from "./preferences.js";
import { createNotice } from "./screens/notice.js";
import { update } from "./state.js";
import { loadWords } from "./words.js";

async function main() {
  followTheme();
  await loadWords();
  document.body.append(createPlayView(), createNotice());
  update({});
  listenForKeys();
  listenForPastes();
  shareCursor();
  addEventListener("hashchange", startSession);
  await startSession();
}

void main();

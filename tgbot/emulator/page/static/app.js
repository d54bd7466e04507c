// Puts the page together.

import { drawComposer } from "./composer.js";
import { applyLabels, byId } from "./dom.js";
import { drawHint } from "./hint.js";
import { drawNavigation } from "./navigation.js";
import { act, listen, markRead, onChange } from "./store.js";
import { updateRelativeTimes } from "./text.js";
import { drawThread } from "./thread.js";

applyLabels();
for (const draw of [drawHint, drawComposer, drawThread, markRead, drawNavigation]) onChange(draw);
setInterval(updateRelativeTimes, 1000);

const skip = byId("skip");
skip.onclick = async () => {
  skip.disabled = true;
  await act("skip");
  skip.disabled = false;
};

listen();

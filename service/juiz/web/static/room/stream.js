// Follow a seat's events, and reconnect whenever the line drops. EventSource cannot send a header.

import { request, sleep } from "../lib/api.js";
import { showFault } from "../lib/dom.js";

// The server pings every ten seconds, so a longer silence is a dead line.
const SILENCE = 25_000;
const PAUSES = [200, 1000, 2000, 4000];
const HEARTBEAT = 5000;

async function read(path, token, stopped, onview, onalive) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  let watchdog = setTimeout(hangUp, SILENCE);
  stopped.addEventListener("abort", hangUp, { signal: line.signal });
  const query = { heartbeats: true };
  let lastBeat = -Infinity;
  try {
    const reply = await request("GET", path, { token, query, signal: line.signal });
    const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let part; !(part = await reader.read()).done;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE);
      // Pings set the pace, since a browser slows the timers of a tab that is out of sight.
      if (performance.now() - lastBeat > HEARTBEAT) {
        lastBeat = performance.now();
        onalive();
      }
      const lines = (unfinished + part.value).split("\n");
      unfinished = lines.pop();
      const latest = lines.findLast((one) => one.startsWith("data: "));
      if (latest && !stopped.aborted) onview(JSON.parse(latest.slice("data: ".length)));
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

export async function follow(path, token, stopped, { onview, onalive, ondrop, onlost }) {
  let failures = 0;
  const seen = (view) => {
    failures = 0;
    try {
      onview(view);
    } catch (error) {
      // The line is sound, and reconnecting would only bring the same view again.
      showFault(error);
    }
  };
  while (!stopped.aborted) {
    const failure = await read(path, token, stopped, seen, onalive).catch((error) => error);
    if (stopped.aborted) return;
    if ([401, 410].includes(failure?.status)) return onlost(failure);
    if (failures > 0) ondrop(failure);
    await sleep(PAUSES[Math.min(failures++, PAUSES.length - 1)]);
  }
}

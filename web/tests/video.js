// Films sample pages with a wavering hand, for Chromium to play as its camera, and watches the viewfinder.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject, launch } from "./browser.js";

/**
 * A browser whose camera shows each sample in turn for `frames` frames of 1280x720, over and over. Now and then a
 * frame has glare or blur. A patch in the corner says which sample a frame shows: its red is 60 times the index.
 */
export async function browserFilming(samples, frames) {
  const studio = await launch();
  const page = await studio.newPage();
  const shots = [];
  for (const [index, sample] of samples.entries()) {
    const film = async ({ bytes, index, frames }) => {
      const photo = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
      const context = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 }).getContext("2d");
      return Array.from({ length: frames }, (_, frame) => {
        context.reset();
        Object.assign(context, { fillStyle: "#6b5138" }).fillRect(0, 0, 1280, 720);
        const scale = 800 / photo.height;
        context.translate(640 + 14 * Math.sin(frame / 9), 330 + 9 * Math.cos(frame / 13));
        context.rotate(0.03 * Math.sin(frame / 17));
        context.filter = frame % 23 === 11 ? "blur(5px)" : "none";
        context.drawImage(photo, (-photo.width * scale) / 2, -400, photo.width * scale, 800);
        context.filter = "none";
        if (frame % 7 === 3) {
          const [x, y] = [150 * Math.sin(frame), 150 * Math.cos(frame * 2)];
          context.fillStyle = context.createRadialGradient(x, y, 50, x, y, 90);
          ["#fff", "#fff0"].forEach((colour, stop) => context.fillStyle.addColorStop(stop, colour));
          context.fillRect(x - 90, y - 90, 180, 180);
        }
        context.resetTransform();
        Object.assign(context, { fillStyle: `rgb(${60 * index} 0 0)` }).fillRect(0, 0, 32, 32);
        return context.canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
      });
    };
    const bytes = readFileSync(inProject(`samples/${sample}.jpg`), "base64");
    shots.push(...(await page.evaluate(film, { bytes, index, frames })));
  }
  await studio.close();
  const path = join(mkdtempSync(join(tmpdir(), "snap-solve-")), "camera.mjpeg");
  writeFileSync(path, Buffer.concat(shots.map((shot) => Buffer.from(shot, "base64"))));
  return launch("--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${path}`);
}

/** Runs in the page. Notes, for each frame that is shown, its time, its sample, and which cells have marks on them. */
export function watch() {
  window.shown = [];
  let marked = "";
  window.onWorkerResult = (result) => {
    if (result?.pixels) {
      const { data, width } = result.pixels;
      const cells = Array(81).fill(0);
      for (let at = 0; at < data.length / 4; at += 1) {
        if (data[4 * at + 3] > 200) cells[Math.floor((9 * at) / width / width) * 9 + Math.floor((9 * (at % width)) / width)] = 1;
      }
      marked = cells.join("");
    }
    if (!result || !("guidance" in result)) return;
    // After the page has drawn this frame, and before it can draw another.
    queueMicrotask(() => {
      const [time, now] = [performance.now(), marked];
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        const [red] = document.getElementById("live-picture").getContext("2d").getImageData(8, 8, 1, 1).data;
        const isMarked = document.getElementById("live").dataset.state === "marked";
        window.shown.push({ time, sample: Math.round(red / 60), tracked: !!result.grid, marked: isMarked ? now : "" });
      };
      channel.port2.postMessage(0);
    });
  };
}

/** The cells that Solve draws in, in the form that `watch` notes. */
export const cellsToMark = ({ givens, written, solution }) =>
  givens.flat().map((given, at) => Number(!given && written.flat()[at] !== solution.flat()[at])).join("");

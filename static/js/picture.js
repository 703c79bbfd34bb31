// Draws the podium and the awards that are on the page as one picture. It never leaves the phone
// unless the player shares it. Other pictures are painted with the same frame and tools.

export const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 60];
const STEP_HEIGHTS = [0, 230, 170, 125];
export const [INK, CREAM, VIOLET, PEAR] = ["#23103f", "#fff5e1", "#5226cc", "#c9ec4b"];

const dialog = document.querySelector("#picture");
const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
export const pen = canvas.getContext("2d");
export const textOf = (element, selector) =>
  element.querySelector(selector).textContent.replace(/\s+/g, " ").trim();

export async function showPicture(table) {
  const steps = [...table.querySelectorAll(".podium li")];
  const awards = [...table.querySelectorAll(".awards li")];
  const headline = textOf(table, "#headline");
  const floor = HEIGHT - 130 - Math.max(Math.ceil(awards.length / 2), 1) * 170;

  await drawFrame(floor);
  write(headline, WIDTH / 2, 235, 76, CREAM, WIDTH - 2 * MARGIN);
  write(table.querySelector("#tie-break")?.textContent ?? "", WIDTH / 2, 292, 28, CREAM, 960);
  await (steps.length > 5 ? drawCrowd : drawSteps)(steps, floor);
  await drawAwards(awards, floor + 45);
  if (!awards.length) write(textOf(table, ".wins"), WIDTH / 2, floor + 130, 44, INK, 960);
  await offer(headline);
}

/** The stage down to `floor`, the name mark, the day and the site's address. */
export async function drawFrame(floor) {
  drawStage(floor);
  await drawNameMark();
  const day = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  write(`${day} · ${location.host}`, WIDTH / 2, HEIGHT - 45, 34, VIOLET, WIDTH - 2 * MARGIN);
}

export async function offer(description) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([blob], "imposter.png", { type: blob.type })];
  const [image, link, send] = dialog.querySelectorAll("img, [download], [data-send]");
  image.src = link.href = canvas.toDataURL();
  image.alt = description;
  send.hidden = !navigator.canShare?.({ files });
  // Closing the share sheet rejects too, and the picture is still there to save.
  send.onclick = () => navigator.share({ files }).catch(() => {});
  if (!dialog.open) dialog.showModal();
}

function drawStage(floor) {
  pen.fillStyle = VIOLET;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#ffffff14";
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 9) {
    pen.beginPath();
    pen.moveTo(WIDTH / 2, floor - 330);
    pen.arc(WIDTH / 2, floor - 330, HEIGHT, angle, angle + Math.PI / 18);
    pen.fill();
  }
  pen.fillStyle = CREAM;
  pen.fillRect(0, floor, WIDTH, HEIGHT);
}

async function drawNameMark() {
  const mark = document.querySelector(".name-mark").cloneNode(true);
  for (const pair of Object.entries({ color: CREAM, width: 246, height: 64 })) {
    mark.setAttribute(...pair);
  }
  const svg = encodeURIComponent(new XMLSerializer().serializeToString(mark));
  pen.drawImage(await load(`data:image/svg+xml,${svg}`), WIDTH / 2 - 173, 55, 346, 90);
}

async function drawSteps(steps, floor) {
  const width = Math.min(300, (WIDTH - 2 * MARGIN) / steps.length);
  const inOrder = steps.sort((a, b) => getComputedStyle(a).order - getComputedStyle(b).order);
  for (const [index, step] of inOrder.entries()) {
    const middle = WIDTH / 2 + (index - (steps.length - 1) / 2) * width;
    const top = floor - STEP_HEIGHTS[step.value];
    const size = Math.min(width, step.value === 1 ? 230 : 180);
    pen.fillStyle = getComputedStyle(step.querySelector(".step")).backgroundColor;
    pen.beginPath();
    pen.roundRect(middle - width / 2 + 8, top, width - 16, floor - top, [28, 28, 0, 0]);
    pen.fill();
    write(step.value, middle, (top + floor) / 2 - 18, 70, INK, width);
    write(textOf(step, "small"), middle, (top + floor) / 2 + 36, 32, INK, width - 30);
    write(textOf(step, "bdi"), middle, top - 36, 44, CREAM, width - 12);
    await drawFace(step, middle - size / 2, top - 66 - size, size);
  }
}

async function drawCrowd(steps, floor) {
  const columns = Math.ceil(Math.sqrt(steps.length * 2));
  const rows = Math.ceil(steps.length / columns);
  const [width, height] = [(WIDTH - 2 * MARGIN) / columns, (floor - 310) / rows];
  const size = Math.min(width, height * 0.56);
  for (const [index, step] of steps.entries()) {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, steps.length - row * columns);
    const middle = WIDTH / 2 + ((index % columns) - (inRow - 1) / 2) * width;
    const top = 300 + (row + 0.2) * height;
    await drawFace(step, middle - size / 2, top, size);
    const label = `${step.value}. ${textOf(step, "bdi")}`;
    write(label, middle, top + size * 1.17, size / 4, step.value > 1 ? CREAM : PEAR, width - 10);
  }
}

async function drawAwards(awards, top) {
  for (const [index, award] of awards.entries()) {
    const isAlone = index === awards.length - 1 && index % 2 === 0;
    const [x, y] = [MARGIN + (isAlone ? 250 : (index % 2) * 500), top + (index >> 1) * 170];
    await drawFace(award, x, y, 130);
    write(textOf(award, "b"), x + 145, y + 22, 34, VIOLET, 330, "left");
    write(textOf(award, "bdi"), x + 145, y + 68, 46, INK, 330, "left");
    write(textOf(award, "small"), x + 145, y + 112, 26, INK, 330, "left");
  }
}

// Copies each layer of a face from the square of faces.svg that the stylesheet gives it.
export async function drawFace(parent, x, y, size) {
  const face = parent.querySelector(".face");
  for (const layer of [null, "::before", "::after"]) {
    const style = getComputedStyle(face, layer);
    if (layer && style.content === "none") continue;
    const sheet = await load(style.backgroundImage.slice(5, -2));
    const [across, down] = style.backgroundSize.split(" ").map((n) => (parseFloat(n) / 100) * size);
    const left = (parseFloat(style.backgroundPositionX) / 100) * (across - size);
    const above = (parseFloat(style.backgroundPositionY) / 100) * (down - size);
    const top = y + (parseFloat(style.translate.split(" ")[1] ?? 0) / 100) * size;
    pen.save();
    pen.beginPath();
    pen.rect(x, top, size, size);
    pen.clip();
    pen.drawImage(sheet, x - left, top - above, across, down);
    pen.restore();
  }
}

async function load(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

// Text that is too long gets smaller, rather than being squeezed or cut.
export function write(text, x, y, size, colour, room, textAlign = "center") {
  const family = getComputedStyle(document.body).fontFamily;
  pen.font = `800 ${size}px ${family}`;
  pen.font = `800 ${size * Math.min(1, room / pen.measureText(text).width)}px ${family}`;
  Object.assign(pen, { fillStyle: colour, textAlign, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

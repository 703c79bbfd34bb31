// Paints a round's drawing, its words and its imposters as one picture to share.

import { drawFace, drawFrame, INK, offer, pen, textOf, VIOLET, WIDTH, write } from "../picture.js";

const [LEFT, TOP, SIDE] = [130, 175, 820];
const FLOOR = TOP + SIDE - 60;

export async function showPicture(table) {
  await drawFrame(FLOOR);
  drawPaper(table.querySelector("#paper"));

  const words = [...table.querySelectorAll(".both-words > div")];
  const headline = textOf(table, "#headline");
  if (!words.length) write(headline, WIDTH / 2, 1130, 64, INK, 960);
  for (const [place, word] of words.entries()) {
    const middle = WIDTH / 2 + (place - (words.length - 1) / 2) * 490;
    write(textOf(word, "dt"), middle, 1045, 30, VIOLET, 460);
    write(textOf(word, "dd"), middle, 1110, 76, INK, 460);
  }
  const marked = table.querySelector(".drawing .marked");
  if (marked) {
    pen.fillStyle = getComputedStyle(marked).backgroundColor;
    pen.beginPath();
    pen.roundRect(LEFT, 1180, SIDE, 76, 38);
    pen.fill();
    await drawFace(table.querySelector(".pens button:has(.with-mask)"), LEFT + 10, 1166, 96);
    write(marked.textContent, WIDTH / 2 + 45, 1219, 36, INK, SIDE - 150);
  }
  await offer([headline, ...words.map((word) => textOf(word, "dd"))].join(" · "));
}

function drawPaper(paper) {
  pen.save();
  pen.translate(LEFT, TOP);
  pen.scale(SIDE / 1000, SIDE / 1000);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", lineWidth: 8 });
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: INK });
  pen.beginPath();
  pen.roundRect(-12, -12, 1024, 1024, 40);
  pen.fill();
  pen.stroke();
  pen.clip();
  for (const line of paper.querySelectorAll("use, [data-by] path")) {
    const path = line.href ? paper.querySelector(line.href.baseVal) : line;
    pen.strokeStyle = getComputedStyle(line).stroke;
    pen.lineWidth = line.href ? 46 : 12;
    pen.stroke(new Path2D(path.getAttribute("d")));
  }
  pen.restore();
}

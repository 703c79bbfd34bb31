// From a finger's many points to a stroke's few, and from those to a smooth line.

// In thousandths of the paper's side.
const CLOSE_ENOUGH = 3;
const LONGEST_HANDLE = 40;
// The cosine of the sharpest turn that is rounded off.
const CORNER = 0.35;

const minus = ([x, y], [u, v]) => [x - u, y - v];
const dot = ([x, y], [u, v]) => x * u + y * v;
const length = (vector) => Math.hypot(...vector);

export const pointsIn = (text) => text.match(/\d+,\d+/g).map((one) => one.split(",").map(Number));

function distance(point, from, to) {
  const [line, offset] = [minus(to, from), minus(point, from)];
  const share = Math.max(0, Math.min(1, dot(offset, line) / dot(line, line) || 0));
  return length(minus(offset, [line[0] * share, line[1] * share]));
}

/** Keeps the ends, and then always the point that lies farthest from the line so far. */
export function simplified(points, most) {
  const kept = [...new Set([0, points.length - 1])];
  while (kept.length < most) {
    let [farthest, found] = [CLOSE_ENOUGH];
    for (let gap = 1; gap < kept.length; gap++) {
      for (let at = kept[gap - 1] + 1; at < kept[gap]; at++) {
        const away = distance(points[at], points[kept[gap - 1]], points[kept[gap]]);
        if (away > farthest) [farthest, found] = [away, [gap, 0, at]];
      }
    }
    if (!found) break;
    kept.splice(...found);
  }
  return kept.map((at) => points[at]);
}

/** A curve's control point, on the way from `point` to `next`. */
function handle(previous, point, next) {
  const [before, after] = [minus(point, previous ?? point), minus(next, point)];
  if (!(dot(before, after) > CORNER * length(before) * length(after))) return point;
  const along = before.map((value, axis) => value / length(before) + after[axis] / length(after));
  const share = Math.min(length(after) / 3, LONGEST_HANDLE) / length(along);
  return point.map((value, axis) => Math.round(10 * (value + along[axis] * share)) / 10);
}

/** Path data that goes through every point, and keeps corners sharp. */
export function smoothPath(points) {
  const curves = points.slice(1).map((to, at) => {
    const from = points[at];
    return `C${handle(points[at - 1], from, to)} ${handle(points[at + 2], to, from)} ${to}`;
  });
  return `M${points[0]}${curves.join("")}h0`;
}

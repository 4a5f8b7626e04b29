import { describe, expect, test } from "vitest";
import { Linkset } from "../../../test/inworld/preview/linkset.ts";
import { meshesOf } from "../../../test/inworld/preview/scene.ts";
import { order } from "../wire/orders.ts";
import { STRIP_FACES, stripFace, stripShape } from "./strip.ts";

// The preview builds any prim as viewers do, and knows nothing of strips.

const [WIDTH, HEIGHT] = [2, 0.5];
const rectangleOf = (index) => ({ left: 0.03 + 0.17 * index, top: 0.8 - 0.15 * index, width: 0.11, height: 0.07 });

function painted(direction) {
  const { type, size, position, rotation } = stripShape(direction, WIDTH, HEIGHT, [1, 2, 3]);
  const faces = STRIP_FACES.map((_, index) => stripFace(direction, index, rectangleOf(index)));
  const linkset = new Linkset(0).obey([
    order("prim", 0, 9, ...type, 7, size, 33, position, 29, rotation),
    ...faces.map((face) =>
      order("faces", 0, "any", face.rotation, `${face.face},${face.repeats},${face.offsets},ffffff`),
    ),
  ]);
  return meshesOf(linkset.prims[0]);
}

/** What someone who looks towards +Y sees at this point: the nearest face that is turned to them. */
function seenAt(meshes, x, z) {
  const hits = meshes.flatMap(({ positions, uvs, triangles }, face) =>
    Array.from({ length: triangles.length / 3 }, (_, index) => triangles.slice(3 * index, 3 * index + 3)).flatMap(
      (corners) => {
        const areas = corners.map((_, corner) => {
          const [from, to] = [1, 2].map((step) => positions[corners[(corner + step) % 3]]);
          return (from[0] - x) * (to[2] - z) - (from[2] - z) * (to[0] - x);
        });
        if (areas.some((area) => area <= 0)) return [];
        const whole = areas[0] + areas[1] + areas[2];
        const mixed = (values, axis) => corners.reduce((sum, at, n) => sum + (values[at][axis] * areas[n]) / whole, 0);
        const fraction = (value) => value - Math.floor(value);
        return [{ face, y: mixed(positions, 1), left: fraction(mixed(uvs, 0)), top: 1 - fraction(mixed(uvs, 1)) }];
      },
    ),
  );
  return hits.sort((a, b) => a.y - b.y)[0];
}

describe.each(["row", "column"])("a %s", (direction) => {
  const meshes = painted(direction);

  test.each([0, 1, 2, 3, 4])("shows rectangle %i on that fifth of it, whole, upright and unmirrored", (index) => {
    const { left, top, width, height } = rectangleOf(index);
    for (const across of [0.003, 0.41, 0.997]) {
      for (const down of [0.004, 0.63, 0.995]) {
        const [x, z] = direction === "row" ? [(index + across) / 5, down] : [across, (index + down) / 5];
        expect(seenAt(meshes, 1 + (x - 0.5) * WIDTH, 3 + (0.5 - z) * HEIGHT)).toEqual({
          face: STRIP_FACES[index],
          y: expect.closeTo(2, 2),
          left: expect.closeTo(left + across * width, 3.5),
          top: expect.closeTo(top + down * height, 3.5),
        });
      }
    }
  });

  test("is no larger than it was asked to be", () => {
    const points = meshes.flatMap(({ positions }) => positions);
    const reach = (axis, centre) => Math.max(...points.map((point) => Math.abs(point[axis] - centre)));
    expect([reach(0, 1), reach(2, 3)]).toEqual([expect.closeTo(WIDTH / 2, 3), expect.closeTo(HEIGHT / 2, 3)]);
  });

  test("has offsets that a simulator accepts", () => {
    const offsets = STRIP_FACES.flatMap((_, index) => stripFace(direction, index, rectangleOf(0)).offsets);
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThanOrEqual(1);
  });
});

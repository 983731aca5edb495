package mote.gl.render;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.floor;
import static java.lang.Math.hypot;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import org.joml.Vector2d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each node's pixels, against its formula worked out here in doubles. */
class MaterialNodeTest extends OneParticleTest {
    /** Pixels that lie on no edge of any case. */
    private static final int[][] PIXELS = {{69, 27}, {22, 41}, {47, 76}, {56, 53}, {84, 86}};

    private static final String LINE =
            "{keys: [{time: 0, value: 0.2, interpolation: 'Linear'}, {time: 0.5, value: 1, interpolation: 'Constant'}, {time: 0.8, value: 0.1}]}";

    /** The light at a UV: one number for grey, or three. */
    interface Formula {
        double[] at(double u, double v);
    }

    record Case(String wires, List<String> nodes, Formula formula) {
        @Override
        public String toString() {
            return nodes + " " + wires;
        }
    }

    private static Case grey(String wires, DoubleBinaryOperator formula, String... nodes) {
        return new Case(
                wires,
                List.of(nodes),
                (u, v) -> rgb(formula.applyAsDouble(u, v), formula.applyAsDouble(u, v), formula.applyAsDouble(u, v)));
    }

    private static Case color(String wires, Formula formula, String... nodes) {
        return new Case(wires, List.of(nodes), formula);
    }

    /** Shows the UV that a node gives as red and green. */
    private static Case uv(String node, Formula formula) {
        return color("1.UV>2.value, 2.X>3.first, 2.Y>3.second, 3.XYZ>0.color", formula, node, "Split", "Combine");
    }

    /** Shows three operations at once, of U and V. */
    private static Case three(String type, String wires, Formula formula, String... settings) {
        String inputs = IntStream.rangeClosed(3, 5)
                .mapToObj(node -> wires.replace("N", "" + node))
                .collect(Collectors.joining(", "));
        return color(
                inputs + ", 3.Value>2.first, 4.Value>2.second, 5.Value>2.third, 2.XYZ>0.color",
                formula,
                "Uv",
                "Combine",
                type + " " + settings[0],
                type + " " + settings[1],
                type + " " + settings[2]);
    }

    private static double[] rgb(double r, double g, double b) {
        return new double[] {r, g, b};
    }

    static Stream<Case> cases() {
        return Stream.of(
                uv("Uv", (u, v) -> rgb(u, v, 0)),
                color(
                        "1.Life>3.first, 1.Seconds>3.second, 2.Value>3.third, 3.XYZ>0.color",
                        (_, _) -> rgb(0.25, 0.5, 0.5),
                        "Age",
                        "Time",
                        "Combine"),
                color(
                        "1.RGB>2.a, 3.XYZ>2.b, 2.Value>0.color, 4.Value>0.opacity",
                        (_, _) -> rgb(0.1, 0.05, 0.45),
                        "Color color: [0.2, 0.4, 0.6]",
                        "Arithmetic",
                        "Vector value: [1, 0.25, 1.5]",
                        "Number value: 0.5"),
                grey("1.Value>0.color", (_, _) -> 0.6, "Curve curve: " + LINE),
                grey(
                        "2.U>1.time, 1.Value>0.color",
                        (u, _) -> u < 0.5 ? 0.2 + 1.6 * u : u < 0.8 ? 1 : 0.1,
                        "Curve curve: " + LINE,
                        "Uv"),
                color(
                        "1.XYZ>2.value, 2.Value>0.color",
                        (u, v) -> rgb(u, v, 0.5),
                        "Position",
                        "Remap fromStart: -4, fromEnd: 4"),
                color(
                        "1.XYZ>2.value, 2.Value>0.color",
                        MaterialNodeTest::sphereNormal,
                        "Normal",
                        "Remap fromStart: -1"),
                grey(
                        "1.Direction>2.a, 2.Value>3.a, 1.Distance>3.b, 3.Value>0.color",
                        (u, v) -> 1 / hypot(5, 8 * hypot(u - 0.5, v - 0.5)),
                        "View",
                        "Dot b: [0, 0, 1]",
                        "Arithmetic operation: 'Divide'"),
                uv(
                        "TileAndPan tiling: [0.5, 0.25], offset: [0.3, 0.4], speed: [0.2, -0.2]",
                        (u, v) -> rgb(u / 2 + 0.2, v / 4 + 0.5, 0)),
                uv("Rotate angle: 90", (u, v) -> rgb(v, 1 - u, 0)),
                uv(
                        "Polar",
                        (u, v) -> rgb(0.5 + Math.atan2(v - 0.5, u - 0.5) / (2 * PI), 2 * hypot(u - 0.5, v - 0.5), 0)),
                uv("Twirl angle: 60", MaterialNodeTest::twirled),
                uv("Warp across: 1, along: 0.25, strength: 0.05", (u, v) -> rgb(u + 0.05, v - 0.025, 0)),
                grey(
                        "1.Value>0.color",
                        (u, v) -> 0.5
                                + 0.8
                                        * (gradientNoise(3 * u, 2 * v, 3, 2)
                                                + gradientNoise(6 * u + 5.37, 4 * v + 2.61, 6, 4) / 2),
                        "Noise cells: [3, 2], octaves: 2"),
                color(
                        "1.Distance>2.first, 1.Edge>2.second, 2.XYZ>0.color",
                        MaterialNodeTest::cells,
                        "Voronoi cells: [3, 3]",
                        "Combine"),
                color(
                        "1.Mask>4.first, 2.Mask>4.second, 3.Distance>4.third, 4.XYZ>0.color",
                        (u, v) -> rgb(
                                hypot(u - 0.5, v - 0.5) < 0.2 ? 1 : 0,
                                abs(Math.max(abs(u - 0.5), abs(v - 0.5)) - 0.35) < 0.05 ? 1 : 0,
                                2 * hypot(u - 0.5, v - 0.5) - 0.1),
                        "Shape size: 0.4",
                        "Shape kind: 'Box', size: 0.7, outline: 0.2",
                        "Shape size: 0.1",
                        "Combine"),
                color(
                        "1.Distance>3.first, 2.Distance>3.second, 3.XYZ>4.value, 4.Value>0.color",
                        (u, v) -> rgb(0.5 + starDistance(u, v, 3, 0.5) / 2, 0.5 + starDistance(u, v, 5, 0.4) / 2, 0.5),
                        "Shape kind: 'Polygon', points: 3",
                        "Shape kind: 'Star'",
                        "Combine",
                        "Remap fromStart: -1"),
                three(
                        "Arithmetic",
                        "1.U>N.a, 1.V>N.b",
                        (u, v) -> rgb(u + v, u - v, Math.pow(u, v)),
                        "operation: 'Add'",
                        "operation: 'Subtract'",
                        "operation: 'Power'"),
                three(
                        "Arithmetic",
                        "1.U>N.a, 1.V>N.b",
                        (u, v) -> rgb(Math.min(u, v), Math.max(u, v), u % v),
                        "operation: 'Minimum'",
                        "operation: 'Maximum'",
                        "operation: 'Modulo'"),
                three(
                        "Function",
                        "1.U>N.value",
                        (u, _) -> rgb(1 - u, Math.sin(2 * PI * u), 0),
                        "operation: 'OneMinus'",
                        "operation: 'Sine'",
                        "operation: 'Floor'"),
                color(
                        "1.Value>4.first, 2.Value>4.second, 3.Value>4.third, 4.XYZ>5.a, 5.Value>0.color",
                        (_, _) -> rgb(0.5, 0.2, 0.35),
                        "Function operation: 'Saturate', value: 3",
                        "Function operation: 'Absolute', value: -0.4",
                        "Function operation: 'Fraction', value: -1.3",
                        "Combine",
                        "Arithmetic b: 0.5"),
                grey(
                        "1.Value>2.a, 2.Value>0.color",
                        (_, _) -> 0.25,
                        "Arithmetic operation: 'Divide', b: 0",
                        "Arithmetic operation: 'Add', b: 0.25"),
                grey("1.U>2.amount, 2.Value>0.color", (u, _) -> 0.9 - 0.7 * u, "Uv", "Mix a: 0.9, b: 0.2"),
                three(
                        "Step",
                        "1.U>N.value",
                        (u, _) -> rgb(u > 0.5 ? 1 : 0, u > 0.8 ? 1 : 0, u * u * (3 - 2 * u)),
                        "edge: 0.5",
                        "edge: 0.8",
                        "softness: 1"),
                three(
                        "Remap",
                        "1.U>N.value",
                        (u, _) -> rgb(0.1 + 0.4 * Math.min(2 * u, 1), 0.1 + 0.8 * u, 1 - u),
                        "fromEnd: 0.5, toStart: 0.1, toEnd: 0.5",
                        "fromEnd: 0.5, toStart: 0.1, toEnd: 0.5, clamps: false",
                        "fromStart: 1, fromEnd: 0"),
                grey("1.U>2.value, 2.Value>0.color", (u, _) -> floor(4 * u) / 3, "Uv", "Posterize"),
                grey("1.UV>2.value, 2.Length>0.color", Math::hypot, "Uv", "Split"),
                color(
                        "1.U>2.value, 2.RGB>0.color, 2.Alpha>0.opacity",
                        (u, _) -> rgb(u * (1 - u), 0, (1 - u) * (1 - u)),
                        "Uv",
                        "Ramp gradient: {colors: [{color: [0, 0, 1]}, {time: 1, color: [1, 0, 0]}], alphas: [{alpha: 1}, {time: 1, alpha: 0}]}"),
                grey("1.Value>0.color", (u, v) -> Math.pow(2 - 2 * sphereNormal(u, v)[2], 2), "Fresnel"),
                // At a quarter of its life the cut is at 0.25 − 0.75 · 0.2.
                color(
                        "1.V>2.value, 2.Opacity>0.opacity, 2.Glow>0.emission, 3.Value>0.color",
                        (_, v) -> rgb(v < 0.1 ? 0 : 1 - (v - 0.1) / 0.2, 0, 0),
                        "Uv",
                        "Dissolve edgeWidth: 0.2, edgeColor: [1, 0, 0]",
                        "Number value: 0"),
                color(
                        "1.Normal>0.color",
                        (_, _) -> rgb(0.4, 0.1, 0.8),
                        "NormalMap color: [0.9, 0.6, 0.9], strength: 0.5"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aNodeGivesItsFormula(Case node) {
        material = graph(node.wires(), node.nodes().toArray(String[]::new));
        RgbaImage picture = draw();

        for (int[] pixel : PIXELS) {
            double[] light = node.formula().at((pixel[0] - 9.5) / 80, (89.5 - pixel[1]) / 80);
            assertLight(
                    picture,
                    pixel[0],
                    pixel[1],
                    Math.clamp(light[0], 0, 1),
                    Math.clamp(light[1], 0, 1),
                    Math.clamp(light[2], 0, 1));
        }
    }

    private static double[] sphereNormal(double u, double v) {
        double radius = 2 * hypot(u - 0.5, v - 0.5);
        double shrunk = Math.max(radius, 1);
        return rgb(
                0.5 + (u - 0.5) / shrunk,
                0.5 + (v - 0.5) / shrunk,
                0.5 + Math.sqrt(Math.max(1 - radius * radius, 0)) / 2);
    }

    private static double[] twirled(double u, double v) {
        double radius = hypot(u - 0.5, v - 0.5);
        double angle = Math.atan2(v - 0.5, u - 0.5) - Math.toRadians(60) * 2 * radius;
        return rgb(0.5 + radius * Math.cos(angle), 0.5 + radius * Math.sin(angle), 0);
    }

    private static double[] randoms(int column, int row, int columns, int rows) {
        int bits = Math.floorMod(column, columns) * 0x27D4EB2F + Math.floorMod(row, rows) * 0x165667B1 + 0x9E3779B9;
        bits = (bits ^ (bits >>> 15)) * 0x85EBCA6B;
        bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
        bits ^= bits >>> 16;
        return new double[] {(bits & 0xFFFF) / 65535.0, (bits >>> 16) / 65535.0};
    }

    private static double gradientNoise(double x, double y, int columns, int rows) {
        DoubleUnaryOperator weight = t -> 1 - (6 * Math.pow(t, 5) - 15 * Math.pow(t, 4) + 10 * Math.pow(t, 3));
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) x + corner % 2;
            int row = (int) y + corner / 2;
            double[] slope = randoms(column, row, columns, rows);
            sum += weight.applyAsDouble(abs(x - column))
                    * weight.applyAsDouble(abs(y - row))
                    * ((2 * slope[0] - 1) * (x - column) + (2 * slope[1] - 1) * (y - row));
        }
        return sum;
    }

    private static double[] cells(double u, double v) {
        double[] distances = IntStream.range(0, 25)
                .mapToDouble(cell -> {
                    int column = cell % 5 - 1;
                    int row = cell / 5 - 1;
                    double[] point = randoms(column, row, 3, 3);
                    return hypot(column + 0.1 + 0.8 * point[0] - 3 * u, row + 0.1 + 0.8 * point[1] - 3 * v);
                })
                .sorted()
                .toArray();
        return rgb(distances[0], distances[1] - distances[0], 0);
    }

    /** Measures to every edge of a star of size 0.8, and counts crossings for the sign. */
    private static double starDistance(double u, double v, int points, double inner) {
        IntFunction<Vector2d> corner = i -> new Vector2d(Math.sin(PI * i / points), Math.cos(PI * i / points))
                .mul(i % 2 == 0 ? 0.8 : 0.8 * inner)
                .sub(2 * u - 1, 2 * v - 1);
        double nearest = 9;
        boolean isInside = false;
        for (int i = 0; i < 2 * points; i++) {
            Vector2d from = corner.apply(i);
            Vector2d edge = corner.apply(i + 1).sub(from);
            nearest = Math.min(
                    nearest,
                    new Vector2d(from)
                            .fma(Math.clamp(-from.dot(edge) / edge.lengthSquared(), 0, 1), edge)
                            .length());
            isInside ^= (from.y > 0) != (from.y + edge.y > 0) && from.x - from.y * edge.x / edge.y > 0;
        }
        return isInside ? -nearest : nearest;
    }
}

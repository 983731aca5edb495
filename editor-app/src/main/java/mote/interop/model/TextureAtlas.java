package mote.interop.model;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import org.joml.Vector2f;

/**
 * Puts a model's textures in one image, since a mesh has only one. Each gets a cell that covers all the coordinates
 * which use it, so a texture that tiles is repeated there.
 */
final class TextureAtlas {
    private static final int MAX_SIDE = 4096;

    /** Texels around each cell that continue it, so that filtering finds no neighbour. */
    private static final int GUTTER = 4;

    private final Map<RgbaImage, Cell> cells = new LinkedHashMap<>();
    private final int columns;
    private final int cellWidth;
    private final int cellHeight;
    private final int width;
    private final int height;

    /** A texture's index, and the range of coordinates that it is used at. */
    private record Cell(int index, Vector2f min, Vector2f max) {
        float span(int axis) {
            return Math.max(max.get(axis) - min.get(axis), Float.MIN_NORMAL);
        }
    }

    /** Each part's vertices have a texture, at the same index. */
    TextureAtlas(List<float[]> parts, List<RgbaImage> textures) {
        for (int part = 0; part < parts.size(); part++) {
            Cell cell = cells.computeIfAbsent(
                    textures.get(part), _ -> new Cell(cells.size(), new Vector2f(), new Vector2f(1)));
            float[] vertices = parts.get(part);
            for (int at = TriangleMesh.UV; at < vertices.length; at += TriangleMesh.STRIDE) {
                Vector2f uv = new Vector2f(vertices[at], vertices[at + 1]);
                if (uv.isFinite()) {
                    cell.min().min(uv);
                    cell.max().max(uv);
                }
            }
        }
        columns = (int) Math.ceil(Math.sqrt(cells.size()));
        cellWidth = cellSide(0, RgbaImage::width);
        cellHeight = cellSide(1, RgbaImage::height);
        width = columns * (cellWidth + 2 * GUTTER);
        height = Math.ceilDiv(cells.size(), columns) * (cellHeight + 2 * GUTTER);
    }

    /** Changes vertices' coordinates from a texture's own to the atlas's. */
    void remap(float[] vertices, RgbaImage texture) {
        Cell cell = Objects.requireNonNull(cells.get(texture));
        for (int at = TriangleMesh.UV; at < vertices.length; at += TriangleMesh.STRIDE) {
            vertices[at] = (left(cell) + (vertices[at] - cell.min().x) / cell.span(0) * cellWidth) / width;
            vertices[at + 1] = (bottom(cell) + (vertices[at + 1] - cell.min().y) / cell.span(1) * cellHeight) / height;
        }
    }

    RgbaImage pixels() {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        cells.forEach((texture, cell) -> {
            ByteBuffer source = texture.bytes();
            for (int y = -GUTTER; y < cellHeight + GUTTER; y++) {
                int row = texture.height() - 1 - texel(cell, 1, (y + 0.5) / cellHeight, texture.height());
                for (int x = -GUTTER; x < cellWidth + GUTTER; x++) {
                    int column = texel(cell, 0, (x + 0.5) / cellWidth, texture.width());
                    int target = (height - 1 - bottom(cell) - y) * width + left(cell) + x;
                    rgba.putInt(4 * target, source.getInt(4 * (row * texture.width() + column)));
                }
            }
        });
        return new RgbaImage(width, height, 4, rgba.array());
    }

    private int cellSide(int axis, ToIntFunction<RgbaImage> side) {
        double wanted = cells.entrySet().stream()
                .mapToDouble(cell -> side.applyAsInt(cell.getKey())
                        * (double) cell.getValue().span(axis))
                .max()
                .orElseThrow();
        return Math.clamp(Math.round(wanted), 1, Math.max(MAX_SIDE / columns, 1));
    }

    private int left(Cell cell) {
        return cell.index() % columns * (cellWidth + 2 * GUTTER) + GUTTER;
    }

    private int bottom(Cell cell) {
        return cell.index() / columns * (cellHeight + 2 * GUTTER) + GUTTER;
    }

    /** The texel at a fraction of a cell, along one axis. */
    private static int texel(Cell cell, int axis, double fraction, int texels) {
        return Math.floorMod((long) Math.floor((cell.min().get(axis) + fraction * cell.span(axis)) * texels), texels);
    }
}

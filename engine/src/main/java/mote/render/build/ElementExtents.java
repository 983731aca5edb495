package mote.render.build;

import java.nio.FloatBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.curve.LookupTable;
import mote.model.asset.TriangleMesh;
import mote.model.project.BillboardFacing;
import mote.render.element.SpriteStyle;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.path.Polyline;
import mote.spi.Column;
import org.joml.Vector3f;

/** Finds how far the sprites, meshes and paths of either dialect reach from the points that they are drawn at. */
final class ElementExtents {
    /** By index in a block, as {@link #findRadii} leaves them. */
    final float[] radii = new float[ParticleBlock.SIZE];

    /** Load a path into it for {@link #addCenterLine}. */
    final StripCenterLine centerLine = new StripCenterLine();

    private final Map<TriangleMesh, Float> modelRadii = new WeakHashMap<>();
    private final Map<LookupTable, Float> peaks = new WeakHashMap<>();
    private final float[] point = new float[3];
    private final Vector3f work = new Vector3f();

    /**
     * Finds the distance in metres from each particle to the farthest point of its sprite or mesh, or else its width.
     */
    void findRadii(RenderSetupBuilder.ParticleGeometry geometry, Column scale, Column velocity, int start, int end) {
        if (geometry instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            SpriteStyle style = billboard.style();
            float across = 0.5f + Math.abs(style.pivot().x());
            float along = 0.5f + Math.abs(style.pivot().y());
            boolean stretches = style.facing() == BillboardFacing.VELOCITY;
            for (int i = start; i < end; i++) {
                float height = Math.abs(scale.y()[i])
                        + (stretches ? Math.abs(style.stretch()) * ColumnMath.length(velocity, i) : 0);
                radii[i] = FloatMath.length(scale.x()[i] * across, height * along, 0);
            }
        } else if (geometry instanceof RenderSetupBuilder.MeshGeometry mesh) {
            float radius = modelRadii.computeIfAbsent(mesh.model(), ElementExtents::radiusOf);
            for (int i = start; i < end; i++) {
                radii[i] = radius
                        * Math.max(Math.max(Math.abs(scale.x()[i]), Math.abs(scale.y()[i])), Math.abs(scale.z()[i]));
            }
        } else {
            for (int i = start; i < end; i++) {
                radii[i] = Math.abs(scale.x()[i]);
            }
        }
    }

    /** Includes every point at the path's greatest width. */
    void addCenterLine(BoundingBox box, Polyline path, RenderSetupBuilder.PathSetup setup) {
        float widthFactor = setup.width() == null ? 1 : peakOf(setup.width());
        float radius = 0;
        float longestChord = 0;
        for (int i = 0; i < centerLine.size(); i++) {
            float extent = path.hasEdges()
                    ? centerLine.vector(i, StripCenterLine.EDGE, work).length() * (widthFactor + 0.5f)
                    : Math.abs(centerLine.get(i, StripCenterLine.WIDTH)) * widthFactor / 2;
            radius = extent > radius ? extent : radius;
            float chord = i > 0 && setup.style().smoothing() != 0 ? centerLine.chord(i - 1) : 0;
            longestChord = chord > longestChord ? chord : longestChord;
        }
        radius += StripCenterLine.MAX_BULGE * longestChord * (path.hasEdges() ? 2 * widthFactor + 1 : 1);

        for (int i = 0; i < centerLine.size(); i++) {
            for (int component = 0; component < 3; component++) {
                point[component] = centerLine.get(i, StripCenterLine.POSITION + component);
            }
            box.include(point, radius);
        }
    }

    /** Returns the greatest magnitude in a table. */
    float peakOf(LookupTable table) {
        return peaks.computeIfAbsent(table, ElementExtents::findPeak);
    }

    private static float findPeak(LookupTable table) {
        float peak = 0;
        for (float[] samples : table.samples()) {
            for (float sample : samples) {
                peak = Math.max(peak, Math.abs(sample));
            }
        }
        return peak;
    }

    private static float radiusOf(TriangleMesh model) {
        FloatBuffer floats = model.floats();
        float radius = 0;
        for (int at = 0; at < floats.limit(); at += TriangleMesh.STRIDE) {
            radius = Math.max(radius, FloatMath.length(floats.get(at), floats.get(at + 1), floats.get(at + 2)));
        }
        return radius;
    }
}

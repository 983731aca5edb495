package mote.render.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.model.project.BillboardFacing;
import mote.render.element.Element;
import mote.simulation.dialect.mote.BlockBatch;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.ShownBatch;
import mote.simulation.particle.ParticleBlock;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One thread's means of writing sprites and meshes as elements. */
final class ParticleWriter {
    private final ElementWriter moteWriter = new ElementWriter(true);
    private final ElementWriter confettiWriter = new ElementWriter(false);
    private final ShownBatch shown = new ShownBatch();
    private final CameraWrap wrap = new CameraWrap();
    private final FlipbookFrames frames = new FlipbookFrames();
    private final Vector3f heading = new Vector3f();
    private final Quaternionf alignment = new Quaternionf();

    /** The ranges that wait for their batch to be complete, and their blocks. */
    private final List<ParticleRange> batched = new ArrayList<>();

    private final BlockBatch batch = new BlockBatch();

    /** Writes a range, at once or by the next {@link #flush}. */
    void write(ParticleRange range, float[] out) {
        DrawOrder.Layer layer = range.layer;
        if (layer == null) {
            writeConfetti(range, out);
            return;
        }
        if (!batch.canAdd(layer.store, range.block, layer.lagFraction)) {
            flush(out);
        }
        batch.add(layer.store, range.block, layer.lagFraction);
        batched.add(range);
    }

    void flush(float[] out) {
        if (batched.isEmpty()) {
            return;
        }
        shown.load(batch);
        moteWriter.use(shown.position, shown.rotation, shown.color, shown.scale);
        RenderSetupBuilder.RenderSetup setup = batched.getFirst().setup;
        if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard
                && billboard.flipbook().frames() > 1) {
            frames.find(billboard.flipbook(), shown);
        }
        for (int i = 0; i < batched.size(); i++) {
            writeMote(batched.get(i), out);
        }
        batch.clear();
        batched.clear();
    }

    private void writeConfetti(ParticleRange range, float[] out) {
        ParticleBlock block = range.block;
        confettiWriter.use(block.shown(), block.rotation(), block.color(), block.scale());
        boolean areFinite;
        if (range.setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            areFinite = confettiWriter.writeSprites(range, out);
            for (int i = range.start, at = range.firstFloat;
                    billboard.flipbook().frames() > 1 && i < range.end;
                    i++, at += Element.STRIDE) {
                out[at + Element.FRAME] =
                        billboard.flipbook().frameAt(range.time, block.phase().x()[i]);
            }
        } else {
            areFinite = confettiWriter.writeMeshes(range, out);
        }
        if (!areFinite) {
            ElementWriter.hideNonFinite(range, out);
        }
    }

    private void writeMote(ParticleRange range, float[] out) {
        DrawOrder.Layer layer = Objects.requireNonNull(range.layer);
        boolean areFinite = false;
        if (range.setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            areFinite = writeSprites(billboard, layer.store, range, out);
        } else if (range.setup.geometry() instanceof RenderSetupBuilder.MeshGeometry mesh) {
            areFinite = writeMeshes(mesh, layer.store, range, out);
        }
        MaterialBinding binding = range.setup.binding();
        if (binding.material() != null) {
            areFinite = false;
            for (int i = range.start, at = range.firstFloat; i < range.end; i++, at += Element.STRIDE) {
                binding.writeAttributes(shown.seed[i], shown.age[i], shown.lifetime[i], out, at);
            }
        }
        if (layer.store.emitter().source().wrap() != null) {
            areFinite = false;
            wrap.use(layer.store, layer.view);
            wrap.apply(out, range.firstFloat, range.count());
        }
        if (!areFinite) {
            ElementWriter.hideNonFinite(range, out);
        }
    }

    /** Returns true if all that it has written is certainly finite. */
    private boolean writeSprites(
            RenderSetupBuilder.BillboardGeometry billboard, ParticleStore store, ParticleRange range, float[] out) {
        boolean areFinite = moteWriter.writeSprites(range, out);
        if (store.spriteScale() != 1) {
            ElementWriter.enlargeSprites(store.spriteScale(), range, out);
        }
        BillboardFacing facing = billboard.style().facing();
        if (facing != BillboardFacing.CAMERA) {
            ElementWriter.writeDirections(
                    facing == BillboardFacing.VELOCITY ? shown.velocity : shown.orientation, range, out);
        }
        if (billboard.flipbook().frames() > 1) {
            frames.write(range, out);
        }
        return areFinite;
    }

    /** Does the same for meshes. */
    private boolean writeMeshes(
            RenderSetupBuilder.MeshGeometry mesh, ParticleStore store, ParticleRange range, float[] out) {
        boolean areFinite = moteWriter.writeMeshes(range, out);
        boolean isTrimmed = mesh.tail() != null || mesh.head() != null;
        for (int i = range.start, at = range.firstFloat;
                mesh.alignsToVelocity() && i < range.end;
                i++, at += Element.STRIDE) {
            alignToVelocity(store.effectTransformOf(range.block, i).rotation, i, out, at + Element.DIRECTION);
        }
        for (int i = range.start, at = range.firstFloat; isTrimmed && i < range.end; i++, at += Element.STRIDE) {
            float lived = shown.age[i] / shown.lifetime[i];
            float variation = MaterialBinding.variation(shown.seed[i]);
            out[at + Element.TAIL] = mesh.tail() == null ? 0 : mesh.tail().between(lived, variation);
            out[at + Element.HEAD] = mesh.head() == null ? 1 : mesh.head().between(lived, variation);
        }
        return areFinite && !mesh.alignsToVelocity() && !isTrimmed;
    }

    /** A mesh is tipped over in its effect's space, so that it turns with that about its own axis too. */
    private void alignToVelocity(float[] effectRotation, int index, float[] out, int at) {
        alignment.set(effectRotation[0], effectRotation[1], effectRotation[2], effectRotation[3]);
        heading.set(
                shown.velocity.x()[index],
                shown.velocity.y()[index],
                shown.velocity.z()[index]);
        if (alignment.transformInverse(heading).lengthSquared() > 0) {
            alignment.rotateTo(0, 1, 0, heading.x, heading.y, heading.z);
        }
        alignment.mul(out[at], out[at + 1], out[at + 2], out[at + 3]);
        ElementWriter.put(out, at, alignment.x, alignment.y, alignment.z, alignment.w);
    }
}

package mote.render.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.math.IndexSorter;
import mote.model.project.BillboardFacing;
import mote.model.project.DrawSettings;
import mote.render.element.Element;
import mote.simulation.dialect.mote.BlockBatch;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.ShownBlock;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.ParticleBlock;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One thread's means of writing sprites and meshes as elements. */
final class ParticleWriter {
    private final ElementWriter moteWriter = new ElementWriter(true);
    private final ElementWriter confettiWriter = new ElementWriter(false);
    private final StoreView storeView = new StoreView();
    private final ShownBlock shown = new ShownBlock();
    private final CameraWrap wrap = new CameraWrap();
    private final IndexSorter sorter = new IndexSorter();
    private final Vector3f heading = new Vector3f();
    private final Quaternionf alignment = new Quaternionf();
    private float[] unsorted = {};

    /** The tasks that wait for their batch to be complete, and their blocks. */
    private final List<ParticleJobs.Task> batched = new ArrayList<>();

    private final BlockBatch batch = new BlockBatch();

    /** Does a task, at once or by the next {@link #flush}. */
    void write(ParticleJobs.Task task, float[] out) {
        DrawOrder.Layer layer = task.layer;
        if (layer != null && layer.onlyBlock != null) {
            if (!batch.canAdd(layer.store, layer.onlyBlock)) {
                flush(out);
            }
            batch.add(layer.store, layer.onlyBlock, layer.lag());
            batched.add(task);
            return;
        }
        flush(out);
        if (layer != null) {
            writeMote(layer, task, out);
        } else if (task.range != null) {
            writeConfetti(task.range, task, out);
        }
    }

    void flush(float[] out) {
        if (batch.size() > 0) {
            shown.prepare(batch);
        }
        for (int i = 0; i < batched.size(); i++) {
            writeMote(Objects.requireNonNull(batched.get(i).layer), batched.get(i), out);
        }
        batch.clear();
        batched.clear();
    }

    private void writeConfetti(ConfettiDrawer.Range range, ParticleJobs.Task task, float[] out) {
        ParticleBlock block = range.block();
        confettiWriter.position = block.shown();
        confettiWriter.rotation = block.rotation();
        confettiWriter.color = block.color();
        confettiWriter.scale = block.scale();
        boolean areFinite = false;
        if (range.setup().geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            areFinite = confettiWriter.writeSprites(range.start(), range.end(), task.tag, out, task.firstFloat);
            for (int i = range.start(), at = task.firstFloat;
                    billboard.flipbook().frames() > 1 && i < range.end();
                    i++, at += Element.STRIDE) {
                out[at + Element.FRAME] =
                        billboard.flipbook().frameAt(range.time(), block.phase().x()[i]);
            }
        } else {
            confettiWriter.writeMeshes(range.start(), range.end(), task.tag, out, task.firstFloat);
        }
        ElementWriter.hideNonFinite(areFinite ? 0 : range.end() - range.start(), task.tag, out, task.firstFloat);
    }

    private void writeMote(DrawOrder.Layer layer, ParticleJobs.Task task, float[] out) {
        ParticleStore store = layer.store;
        int at = task.firstFloat;
        wrap.use(store, layer.view);
        try (StoreView view = storeView.open(store, layer.lagFraction)) {
            for (int i = task.firstBlock; i < task.endBlock; i++) {
                ParticleBlock block = store.pool().blocks().get(i);
                int end = ShownBlock.endAt(block, view.lag());
                int count = end - block.start();
                if (layer.onlyBlock == null) {
                    shown.prepareAndLoad(view, block);
                } else {
                    shown.load(view, block);
                }
                boolean areFinite = writeBlock(layer.setup, view, block, end, task.tag, out, at) && !wrap.isActive();
                wrap.apply(out, at, count);
                ElementWriter.hideNonFinite(areFinite ? 0 : count, task.tag, out, at);
                at += count * Element.STRIDE;
            }
        }
        sort(layer, out, task.firstFloat, (at - task.firstFloat) / Element.STRIDE);
    }

    /** Returns true if all that it has written is certainly finite. */
    private boolean writeBlock(
            RenderSetupBuilder.RenderSetup setup,
            StoreView view,
            ParticleBlock block,
            int end,
            float tag,
            float[] out,
            int first) {
        moteWriter.position = shown.position;
        moteWriter.rotation = shown.rotation;
        moteWriter.color = shown.color;
        moteWriter.scale = shown.scale;
        int start = block.start();
        float lag = view.lag();
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        int[] seeds = block.seed();
        boolean areFinite = false;
        if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard) {
            areFinite = moteWriter.writeSprites(start, end, tag, out, first);
            enlargeSprites(view.store().spriteScale(), end - start, out, first);
            BillboardFacing facing = billboard.style().facing();
            if (facing != BillboardFacing.CAMERA) {
                moteWriter.direction = facing == BillboardFacing.VELOCITY ? shown.velocity : shown.orientation;
                moteWriter.writeDirections(start, end, out, first);
            }
            FlipbookAnimation flipbook = billboard.flipbook();
            for (int i = start, at = first; flipbook.frames() > 1 && i < end; i++, at += Element.STRIDE) {
                flipbook.writeFrames(
                        seeds[i], ages[i] - lag, lifetimes[i], shown.phase.x()[i], out, at);
            }
        } else if (setup.geometry() instanceof RenderSetupBuilder.MeshGeometry mesh) {
            moteWriter.writeMeshes(start, end, tag, out, first);
            for (int i = start, at = first; mesh.alignsToVelocity() && i < end; i++, at += Element.STRIDE) {
                alignToVelocity(view.store().effectTransformOf(block, i).rotation, i, out, at + Element.DIRECTION);
            }
            for (int i = start, at = first;
                    (mesh.tail() != null || mesh.head() != null) && i < end;
                    i++, at += Element.STRIDE) {
                float lived = (ages[i] - lag) / lifetimes[i];
                float variation = MaterialBinding.variation(seeds[i]);
                out[at + Element.TAIL] = mesh.tail() == null ? 0 : mesh.tail().between(lived, variation);
                out[at + Element.HEAD] = mesh.head() == null ? 1 : mesh.head().between(lived, variation);
            }
        }
        for (int i = start, at = first; setup.binding().material() != null && i < end; i++, at += Element.STRIDE) {
            setup.binding().writeAttributes(seeds[i], ages[i] - lag, lifetimes[i], out, at);
        }
        return areFinite && setup.binding().material() == null;
    }

    private static void enlargeSprites(float factor, int count, float[] out, int first) {
        for (int i = 0, at = first + Element.SIZE; factor != 1 && i < count; i++, at += Element.STRIDE) {
            out[at] *= factor;
            out[at + 1] *= factor;
        }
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
        out[at] = alignment.x;
        out[at + 1] = alignment.y;
        out[at + 2] = alignment.z;
        out[at + 3] = alignment.w;
    }

    /** Puts elements that are in spawn order into their emitter's order. */
    private void sort(DrawOrder.Layer layer, float[] out, int first, int count) {
        DrawSettings.Sort sort = layer.shading().effectiveSort();
        if (sort == DrawSettings.Sort.YOUNGEST_ON_TOP) {
            return;
        }
        sorter.reset(count);
        for (int i = 0, at = first; i < count; i++, at += Element.STRIDE) {
            sorter.setKey(
                    i,
                    sort == DrawSettings.Sort.OLDEST_ON_TOP
                            ? (float) -i
                            : layer.view.back.dot(out[at], out[at + 1], out[at + 2]));
        }
        sorter.sort();
        if (unsorted.length < count * Element.STRIDE) {
            unsorted = new float[count * Element.STRIDE * 3 / 2];
        }
        System.arraycopy(out, first, unsorted, 0, count * Element.STRIDE);
        for (int place = 0; place < count; place++) {
            System.arraycopy(
                    unsorted, sorter.get(place) * Element.STRIDE, out, first + place * Element.STRIDE, Element.STRIDE);
        }
    }
}

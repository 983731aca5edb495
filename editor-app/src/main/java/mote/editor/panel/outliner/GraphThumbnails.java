package mote.editor.panel.outliner;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import mote.bake.MaterialRenderer;
import mote.editor.context.BackgroundTasks;
import mote.gl.context.NoContextException;
import mote.model.asset.RgbaImage;
import mote.render.build.MaterialPreview;
import org.jspecify.annotations.Nullable;

/** Renders material graphs for emitters' thumbnails, on a thread and in a context of its own. */
final class GraphThumbnails {
    /** Pixels, for a dense screen. */
    private static final int SIZE = 40;

    private final Executor thread;

    /** Only that thread uses it. */
    private @Nullable MaterialRenderer renderer;

    GraphThumbnails(BackgroundTasks tasks) {
        thread = tasks.inTurn(
                "mote-graph-thumbnails", () -> Optional.ofNullable(renderer).ifPresent(MaterialRenderer::close));
    }

    /** Gives nothing without OpenGL, or if the picture is no longer wanted when its turn comes. */
    CompletableFuture<Optional<RgbaImage>> render(
            Supplier<MaterialPreview> material, float life, BooleanSupplier isWanted) {
        return CompletableFuture.supplyAsync(
                () -> isWanted.getAsBoolean() ? renderNow(material.get(), life) : Optional.empty(), thread);
    }

    private Optional<RgbaImage> renderNow(MaterialPreview material, float life) {
        try {
            if (renderer == null) {
                renderer = new MaterialRenderer();
            }
            return Optional.of(renderer.sheet(material, SIZE, 1, 1, life));
        } catch (NoContextException _) {
            return Optional.empty();
        }
    }
}

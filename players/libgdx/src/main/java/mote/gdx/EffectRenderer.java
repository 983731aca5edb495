package mote.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.PixmapTextureData;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import mote.api.DrawListBuilder;
import mote.api.PlayingEffect;
import mote.draw.ColorSpace;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import org.jspecify.annotations.Nullable;

/**
 * Draws players into the bound framebuffer and viewport, under its scissor and stencil tests, and leaves OpenGL's state
 * as it found it. One is enough for a game. It is managed: after a lost context it loads everything again by itself.
 */
public final class EffectRenderer implements Disposable {
    private final HostCapabilities capabilities;

    private final Pixmap onePixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
    private final Texture contextListener;

    /** With the revision of each whose shaders and textures are loaded. */
    private final Map<EffectPlayer, Integer> prepared = new WeakHashMap<>();

    private DrawListBuilder builder;
    private DrawListExecutor executor;
    private @Nullable ColorSpace colorSpace;
    private boolean postProcesses;
    private boolean disposed;

    /** @throws com.badlogic.gdx.utils.GdxRuntimeException if the context is too old */
    public EffectRenderer() {
        this(HostFramebuffer.capabilities());
    }

    /** Makes one that does without some of what the context can do, such as copies that are slow on a phone. */
    public EffectRenderer(HostCapabilities capabilities) {
        this.capabilities = capabilities;
        builder = DrawListBuilder.create(capabilities);
        executor = new DrawListExecutor();
        // libGDX tells only its managed objects of a new context, by reloading them.
        contextListener = new Texture(new PixmapTextureData(onePixel, null, false, false, /* managed= */ true)) {
            @Override
            protected void reload() {
                super.reload();
                // The old objects went with their context, and their names may be in use again, so they are not
                // deleted.
                executor = new DrawListExecutor();
                builder = DrawListBuilder.create(capabilities);
                prepared.clear();
            }
        };
    }

    /** Loads a player's shaders and textures now, as on a loading screen. Otherwise its first draw does. */
    public void prepare(EffectPlayer player) {
        if (disposed) {
            throw new IllegalStateException("the renderer has been disposed of");
        } else if (!Objects.equals(prepared.put(player, player.revision()), player.revision())) {
            execute(builder.prepare(player.system()), HostFramebuffer.current(capabilities));
        }
    }

    /** Draws in 3D, after the opaque models. Their depth hides the particles, and softens them. */
    public void draw(EffectPlayer player, Camera camera) {
        draw(player, camera, DrawListBuilder.ALL_LAYERS);
    }

    /** Draws only the effects on one of the {@linkplain PlayingEffect#setLayers layers} of a mask. */
    public void draw(EffectPlayer player, Camera camera, int layerMask) {
        draw(player, new mote.draw.Camera(camera.view.val, camera.projection.val, false), true, layerMask);
    }

    /** Draws in 2D, through a batch's matrices and over what it has drawn so far. It need not be ended. */
    public void draw(EffectPlayer player, Batch batch, PixelSpace pixels) {
        draw(player, batch, pixels, DrawListBuilder.ALL_LAYERS);
    }

    public void draw(EffectPlayer player, Batch batch, PixelSpace pixels, int layerMask) {
        batch.flush();
        pixels.cameraOf(batch).ifPresent(camera -> draw(player, camera, false, layerMask));
    }

    /** See {@link DrawListBuilder#setPostProcessing}. The default is false. */
    public void setPostProcessing(boolean applies) {
        postProcesses = applies;
    }

    /** Says what the target's values mean. By default, and for null, floats are linear and bytes are in gamma space. */
    public void setColorSpace(@Nullable ColorSpace space) {
        colorSpace = space;
    }

    /** Returns one line for each feature that has been drawn in a simpler way, because of what the context lacks. */
    public List<String> fallbacks() {
        return builder.fallbacks();
    }

    @Override
    public void dispose() {
        if (!disposed) {
            disposed = true;
            List.of(contextListener, onePixel, executor).forEach(Disposable::dispose);
        }
    }

    private void draw(EffectPlayer player, mote.draw.Camera camera, boolean usesDepth, int layerMask) {
        prepare(player);
        HostFramebuffer host = HostFramebuffer.current(capabilities);

        builder.setPostProcessing(postProcesses);
        DrawList list = builder.build(player.system(), camera, host.describe(colorSpace, usesDepth), layerMask);
        player.lights.clear();
        player.lights.addAll(list.lights().array(), 0, list.lights().length());
        execute(list, host);
    }

    private void execute(DrawList list, HostFramebuffer host) {
        if (list.commands().isEmpty()) {
            return;
        }
        SavedGlState state = new SavedGlState(list);
        try {
            executor.execute(list, host);
        } finally {
            host.bind(host.id());
            state.restore();
        }
    }
}

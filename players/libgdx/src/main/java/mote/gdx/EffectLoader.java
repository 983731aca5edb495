package mote.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads effects on an {@link AssetManager}'s thread. Register it for {@code EffectAsset.class}. */
public final class EffectLoader extends AsynchronousAssetLoader<EffectAsset, AssetLoaderParameters<EffectAsset>> {
    private @Nullable EffectAsset loaded;

    public EffectLoader(FileHandleResolver resolver) {
        super(resolver);
    }

    @Override
    public void loadAsync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<EffectAsset> unused) {
        loaded = new EffectAsset(file);
    }

    @Override
    public EffectAsset loadSync(
            AssetManager manager, String name, FileHandle file, @Nullable AssetLoaderParameters<EffectAsset> unused) {
        return Objects.requireNonNull(loaded);
    }

    @Override
    @SuppressWarnings("rawtypes") // As libGDX declares it.
    public @Nullable Array<AssetDescriptor> getDependencies(
            String name, FileHandle file, @Nullable AssetLoaderParameters<EffectAsset> unused) {
        return null;
    }
}

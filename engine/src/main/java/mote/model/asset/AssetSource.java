package mote.model.asset;

import java.util.Optional;
import mote.spi.Setup;

/** How a module that is being compiled gets at images and models. Every setup that the engine hands out is one. */
public interface AssetSource {
    static AssetSource of(Setup setup) {
        return (AssetSource) setup;
    }

    /** Empty if the id is undefined or its file could not be read. */
    Optional<RgbaImage> image(int id);

    /** Empty if the id is undefined or its file could not be read. */
    Optional<TriangleMesh> model(int id);
}

package mote.model.asset;

import java.util.Optional;
import mote.spi.Outline;
import mote.spi.Setup;

/** Gives a built-in module its images and models. Every setup and outline that a module is passed is one. */
public interface AssetSource {
    static AssetSource of(Setup setup) {
        return (AssetSource) setup;
    }

    static AssetSource of(Outline outline) {
        return (AssetSource) outline;
    }

    /** Empty if the id is undefined or its file could not be read. */
    Optional<RgbaImage> image(int id);

    /** Empty if the id is undefined or its file could not be read. */
    Optional<TriangleMesh> model(int id);
}

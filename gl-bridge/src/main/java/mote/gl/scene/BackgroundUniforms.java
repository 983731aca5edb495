package mote.gl.scene;

import mote.gl.device.RenderTexture;
import mote.gl.device.ShaderProgram;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The scene's background in exposed light, for shaders that include {@code background.glsl}.
 *
 * @param backdrop a texture of the frame's size, which replaces the plain colour
 */
public record BackgroundUniforms(Vec3 color, @Nullable RenderTexture backdrop) {
    private static final int TEXTURE_UNIT = 1;

    /** The define that such a shader needs. */
    public String variant() {
        return backdrop == null ? "NO_BACKDROP" : "BACKDROP";
    }

    public ShaderProgram applyTo(ShaderProgram program) {
        return backdrop == null
                ? program.set("plainBackground", color)
                : program.bindTexture("backdrop", TEXTURE_UNIT, backdrop.texture());
    }

    /** A lower bound on the background's pixels. */
    public Vec3 darkest() {
        return backdrop == null ? color : Vec3.ZERO;
    }
}

package mote.lowering.costume;

import java.util.function.ToIntBiFunction;
import mote.asset.Pixels;
import mote.curve.Curve;
import mote.draw.Viewpoint;
import mote.lowering.fit.Act;
import mote.lowering.fit.Outfit;
import mote.lowering.picture.Gallery;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.math.Floats;
import mote.project.Blend;
import mote.project.Finish;
import mote.project.Library;
import mote.project.Shading;
import mote.spi.Rgba;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What one emitter's costume is made from.
 *
 * @param linking adds a linker or a ribbon shape to the export, by its list, and gives its id
 */
public record Cloth(Study study, Gallery gallery, Ledger.Page page, ToIntBiFunction<String, Object> linking) {
    /** More layers than this whiten a glow no further. */
    private static final double HOTTEST = 6;
    /** The moment at which a particle is most like itself. */
    static final double PRIME = 0.3;

    public PathCostume paths() {
        return new PathCostume(this);
    }

    /** For particles that only draw paths and fire triggers. */
    public Outfit unseen() {
        return Outfit.unseen(ink(), null, null);
    }

    Subject subject() {
        return study.subject();
    }

    Ink ink() {
        Shading shading = subject().emitter().shading();
        Ink ink = Ink.of(subject().project(), shading.blend());
        return shading.distortion() == 0 ? ink : ink.veiled(shading.distortion());
    }

    /** The ink for a texture, tuned to the light that its particles give in an act. */
    Ink inkFor(Swatch swatch, Act act) {
        Rgba prime = study.all().color(act.count() > 1 ? act.middle() : PRIME);
        float alpha = ink().blend() == Blend.ADDITIVE ? Floats.saturate(prime.a()) : 1;
        // Specks overlap only here and there, and elsewhere must keep their colour.
        boolean isOneGlow = 3 * study.all().size(PRIME) > study.all().spread(life -> life.place(PRIME));
        float heat = isOneGlow ? (float) Math.clamp(4 * study.layers() * swatch.cover(Blend.ADDITIVE), 1, HOTTEST) : 1;
        return ink().brighter(swatch.headroom())
                .tunedTo(new Rgba(prime.r() * alpha, prime.g() * alpha, prime.b() * alpha, 1), heat);
    }

    Swatch swatch(@Nullable Integer imageId) {
        return swatch(imageId, subject().emitter().shading().materialId());
    }

    /** White without an image. */
    Swatch swatch(@Nullable Integer imageId, @Nullable Integer materialId) {
        Finish finish = subject().material(materialId).orElse(null);
        Finish.Layer layer = finish == null ? null : finish.layer();
        return Swatch.of(
                imageId == null ? Pixels.WHITE : image(imageId), finish, layer == null ? null : image(layer.imageId()));
    }

    /** What a dissolve leaves of a particle at a moment. */
    double undissolved(Life life, double moment) {
        return subject()
                .material(subject().emitter().shading().materialId())
                .map(Finish::dissolve)
                .map(dissolve -> 1
                        - Floats.saturate(
                                Curve.valueAt(Curve.inOrder(dissolve.amount().keys()), life.lived(moment))))
                .orElse(1f);
    }

    /** A vector in the space of the project's camera, which looks along −Z. */
    Vector3f onScreen(Vector3fc vector) {
        return subject().project().plane() != null
                ? new Vector3f(vector)
                : Viewpoint.of(subject().project()).view(new Matrix4f()).transformDirection(vector, new Vector3f());
    }

    /** Of length 1, from the middle of its particles. */
    Vector3f toEye() {
        Vector3f middle = study.all()
                .centre(life -> life.place(PRIME))
                .add(subject().standAt(0).place());
        return subject().project().plane() != null
                ? new Vector3f(0, 0, 1)
                : Vectors.of(Viewpoint.of(subject().project()).eye())
                        .sub(middle)
                        .normalize();
    }

    private Pixels image(int id) {
        return subject().assets().image(subject().project(), id).orElseGet(() -> {
            page.drop(
                    Library.IMAGES, id, "path", Aspect.TEXTURES, "the image cannot be read, so plain white stands in");
            return Pixels.WHITE;
        });
    }
}

package mote.lowering.costume;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.asset.Triangles;
import mote.curve.Curve;
import mote.lowering.fit.Act;
import mote.lowering.fit.HeadingFit;
import mote.lowering.fit.Newborns;
import mote.lowering.fit.Orientation;
import mote.lowering.fit.Outfit;
import mote.lowering.order.Layer;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Models;
import mote.lowering.picture.Print;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Subject;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ruling;
import mote.paint.FormMeshes;
import mote.project.Library;
import mote.project.Render;
import mote.project.Shell;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A model, with its light and its back faces baked in.
 *
 * @param swatch null if it is not textured
 * @param tail with {@code head}, the ends between which a parametric mesh shows
 */
record MeshCostume(
        Triangles model,
        @Nullable Swatch swatch,
        boolean lit,
        boolean twoSided,
        boolean isAligned,
        @Nullable Curve tail,
        @Nullable Curve head,
        Cloth cloth)
        implements Costume {
    /** Radians by which a heading may be off. */
    private static final double ASKEW = 0.15;

    private static final int ACTS_OF_A_SWEEP = 8;

    static Costume of(Render.Model model, Cloth cloth) {
        Subject subject = cloth.subject();
        Triangles triangles =
                subject.assets().model(subject.project(), model.modelId()).orElse(null);
        if (triangles == null) {
            cloth.page()
                    .drop(
                            Library.MODELS,
                            model.modelId(),
                            "path",
                            Aspect.MESHES,
                            "the model cannot be read, so the emitter draws nothing");
            return (_, _, _) -> Outfit.unseen(cloth.ink(), null, null);
        }
        boolean isBare = model.imageId() == null && subject.emitter().shading().materialId() == null;
        return new MeshCostume(
                triangles,
                isBare ? null : cloth.swatch(model.imageId()),
                model.lit(),
                model.twoSided(),
                model.alignToVelocity(),
                null,
                null,
                cloth);
    }

    static Costume of(Shell shell, Cloth cloth) {
        return new MeshCostume(
                FormMeshes.build(shell.form()),
                cloth.swatch(shell.imageId()).fadedAtEdges(shell.edgeFade()),
                shell.lit(),
                shell.twoSided(),
                shell.alignToVelocity(),
                shell.tail(),
                shell.head(),
                cloth);
    }

    @Override
    public int acts() {
        return sweeps() ? ACTS_OF_A_SWEEP : 1;
    }

    @Override
    public Vector3f centre() {
        return Models.centre(model);
    }

    @Override
    public DoubleStream traits(Life life) {
        return isAligned ? HeadingFit.traits(life, ASKEW) : DoubleStream.empty();
    }

    @Override
    public Outfit fit(Cohort cohort, Act act, Layer layer) {
        if (sweeps() && act.count() == 1) {
            cloth.page()
                    .rule(
                            Library.EMITTERS,
                            cloth.subject().asset().id(),
                            "renderConfiguration/configurationData/" + (head == null ? "tail" : "head"),
                            Ruling.visiblyWrong(
                                    Aspect.MESHES,
                                    "it stands still, as a sweep needs an emitter without a trail or triggers, and one that is not triggered again and again"));
        }
        Life typical = cohort.typical();
        // One light serves every heading, or each would need a model of its own.
        Quaternionfc turn = isAligned
                ? along(
                        HeadingFit.of(cloth.study().all()).start(),
                        cloth.study().all().typical())
                : typical.birth().rotation();
        Triangles shaded = lit ? Models.lit(model, turn) : model;
        Ink ink = swatch == null ? cloth.ink() : cloth.inkFor(swatch, act);
        float lived = typical.lived(act.middle());
        Integer skin = swatch == null
                ? null
                : cloth.gallery()
                        .skin(new Print.Inked(swatch.between(valueAt(tail, lived, 0), valueAt(head, lived, 1)), ink));
        return new Outfit(
                cloth.gallery().mesh(twoSided ? Models.twoSided(shaded) : shaded, skin, layer),
                ink,
                0,
                1,
                isAligned ? heading(cohort) : null,
                new Matrix3f(),
                moment -> cloth.undissolved(typical, moment),
                null,
                null);
    }

    /** A spin of its own is kept only while it flies straight, as Confetti spins about one axis. */
    private Orientation heading(Cohort cohort) {
        HeadingFit fit = HeadingFit.of(cohort);
        Quaternionf ahead = new Quaternionf().rotationTo(new Vector3f(0, 1, 0), fit.start());
        float factor = Newborns.spinFactor(cloth.subject().emitter());
        return new Orientation(
                life -> along(fit.start(), life),
                life -> fit.spin().length() > 0
                        ? fit.spin()
                        : life.birth().spin().mul(factor, new Vector3f()).rotate(ahead));
    }

    private static Quaternionf along(Vector3fc direction, Life life) {
        return new Quaternionf()
                .rotationTo(new Vector3f(0, 1, 0), direction)
                .mul(life.birth().rotation());
    }

    private boolean sweeps() {
        return !cloth.study().all().typical().birth().isLasting()
                && Stream.of(tail, head)
                        .anyMatch(end -> end != null
                                && end.keys().stream()
                                                .mapToDouble(Curve.Point::value)
                                                .distinct()
                                                .count()
                                        > 1);
    }

    private static float valueAt(@Nullable Curve curve, float lived, float otherwise) {
        return curve == null ? otherwise : Curve.valueAt(Curve.inOrder(curve.keys()), lived);
    }
}

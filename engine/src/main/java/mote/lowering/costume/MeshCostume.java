package mote.lowering.costume;

import java.util.stream.DoubleStream;
import mote.asset.Triangles;
import mote.lowering.fit.Act;
import mote.lowering.fit.Outfit;
import mote.lowering.fit.Traits;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Models;
import mote.lowering.picture.Print;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.paint.FormMeshes;
import mote.project.Facing;
import mote.project.Library;
import mote.project.Render;
import mote.project.Shell;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A model, with its light and its back faces baked in.
 *
 * @param swatch null if it is not textured
 */
record MeshCostume(
        Triangles model, @Nullable Swatch swatch, boolean lit, boolean twoSided, boolean aligned, Cloth cloth)
        implements Costume {
    /** Radians by which a heading may be off. */
    private static final double ASKEW = 0.25;

    /** A sprite is rolled after it is foreshortened, so one that spins in a tilted plane has to be a mesh. */
    static boolean suits(Study study, Render.Sprite sprite) {
        return sprite.facing() == Facing.FLAT
                && study.subject().project().plane() == null
                && study.all().mean(life -> Math.abs(life.birth().spin().z())) > 0;
    }

    static Costume of(Render.Sprite sprite, Frames frames, Cloth cloth) {
        cloth.page()
                .approximate(
                        Library.EMITTERS,
                        cloth.subject().asset().id(),
                        "renderConfiguration/configurationData/facing",
                        "it spins in its plane, so it becomes a mesh, which Confetti draws over everything else");
        Vector3f axis = Vectors.of(sprite.axis()).normalize();
        Vector3f right =
                Math.abs(axis.y) < 0.9999f ? new Vector3f(0, 1, 0).cross(axis).normalize() : new Vector3f(1, 0, 0);
        Quaternionf plane =
                new Quaternionf().setFromNormalized(new Matrix3f(right, axis.cross(right, new Vector3f()), axis));
        return (cohort, act) -> new MeshCostume(
                        Models.card(sprite.pivot()),
                        frames.at(cohort, act.middle()).getFirst(),
                        false,
                        true,
                        false,
                        cloth)
                .fit(cohort, act)
                .tilted(plane);
    }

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
                            "the model cannot be read, so the emitter draws nothing");
            return (_, _) -> Outfit.unseen(cloth.ink(), null, null);
        }
        boolean isBare = model.imageId() == null && subject.emitter().shading().materialId() == null;
        return new MeshCostume(
                triangles,
                isBare ? null : cloth.swatch(model.imageId()),
                model.lit(),
                model.twoSided(),
                model.alignToVelocity(),
                cloth);
    }

    static Costume of(Shell shell, Cloth cloth) {
        return new MeshCostume(
                FormMeshes.build(shell.form()),
                cloth.swatch(shell.imageId()).fadedAtEdges(shell.edgeFade()),
                shell.lit(),
                shell.twoSided(),
                shell.alignToVelocity(),
                cloth);
    }

    @Override
    public DoubleStream traits(Life life) {
        return aligned ? Traits.of(life.direction(0), 1 / ASKEW) : DoubleStream.empty();
    }

    @Override
    public Outfit fit(Cohort cohort, Act act) {
        Vector3f heading = cohort.centre(life -> life.heading(0));
        Quaternionf turn = aligned && heading.length() > 0
                ? new Quaternionf()
                        .rotationTo(new Vector3f(0, 1, 0), heading)
                        .mul(cohort.typical().birth().rotation())
                : null;
        Triangles shaded =
                lit ? Models.lit(model, turn == null ? cohort.typical().birth().rotation() : turn) : model;
        Ink ink = swatch == null ? cloth.ink() : cloth.inkFor(swatch, act);
        Render.Model written = new Render.Model(
                cloth.gallery().model(twoSided ? Models.twoSided(shaded) : shaded),
                swatch == null ? null : cloth.gallery().skin(new Print.Inked(swatch, ink)),
                true,
                false,
                false);
        return new Outfit(
                new Render.Mesh(written),
                ink,
                0,
                1,
                turn,
                new Vector3f(1),
                moment -> cloth.undissolved(cohort.typical(), moment),
                null,
                null,
                new Quaternionf());
    }
}

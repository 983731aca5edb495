package mote.lowering.verdict;

import static mote.lowering.verdict.Ruling.EXACT;
import static mote.lowering.verdict.Ruling.approximated;
import static mote.lowering.verdict.Ruling.dropped;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mote.collision.Scenery;
import mote.collision.SolidBox;
import mote.collision.SolidPlane;
import mote.collision.SolidSphere;
import mote.crowd.Flocking;
import mote.crowd.ParticleCollision;
import mote.emission.BurstList;
import mote.emission.ConstantRate;
import mote.emission.FixedBurst;
import mote.emission.LinearBurst;
import mote.emission.LinearRate;
import mote.emission.PeriodicBurst;
import mote.emission.RandomRate;
import mote.emission.RateCurve;
import mote.emission.RateOverDistance;
import mote.emission.SingleBurst;
import mote.force.Attraction;
import mote.force.Blast;
import mote.force.CurlNoise;
import mote.force.Directional;
import mote.force.Drag;
import mote.force.FollowTarget;
import mote.force.LinearDrag;
import mote.force.OrbitField;
import mote.force.QuadraticDrag;
import mote.force.Repulsion;
import mote.force.Revolve;
import mote.force.Seek;
import mote.force.ShockWave;
import mote.force.SpeedLimit;
import mote.force.Turbulence;
import mote.force.Vortex;
import mote.force.Wind;
import mote.generator.AlongNormal;
import mote.generator.BrightnessColor;
import mote.generator.Constant;
import mote.generator.FromGradient;
import mote.generator.InterpolatedRandomSet;
import mote.generator.Linear;
import mote.generator.NormalBurstLinearVelocity;
import mote.generator.NormalLinearVelocity;
import mote.generator.OverEmitterLife;
import mote.generator.RandomNormalOffsetPosition;
import mote.generator.RandomRange;
import mote.generator.RandomSet;
import mote.generator.RandomSize;
import mote.generator.Time;
import mote.generator.ValueStrength;
import mote.generator.WeightedRandomSet;
import mote.link.AgeSimilarity;
import mote.link.Chain;
import mote.link.ColorSimilarity;
import mote.link.Connection;
import mote.link.Distance;
import mote.link.KNearestNeighbor;
import mote.link.NearestNeighbor;
import mote.link.OriginLinker;
import mote.link.PhaseSimilarity;
import mote.link.RandomLinker;
import mote.link.TargetLinker;
import mote.link.VelocitySimilarity;
import mote.motion.CircleMotion;
import mote.motion.FigureEight;
import mote.motion.Gather;
import mote.motion.Jitter;
import mote.motion.OrbitMotion;
import mote.motion.Oscillation;
import mote.motion.PathMotion;
import mote.motion.SegmentMotion;
import mote.motion.SnapTarget;
import mote.motion.SpiralMotion;
import mote.project.Form;
import mote.project.Parameter;
import mote.project.Render;
import mote.ribbon.PathRibbon;
import mote.ribbon.SpiralRibbon;
import mote.ribbon.StraightRibbon;
import mote.ribbon.WaveRibbon;
import mote.schema.ValueType;
import mote.schema.Variant;
import mote.shape.layout.Circle;
import mote.shape.layout.Cone;
import mote.shape.layout.ConeVolume;
import mote.shape.layout.Cylinder;
import mote.shape.layout.CylinderVolume;
import mote.shape.layout.Disk;
import mote.shape.layout.GalaxyDisk;
import mote.shape.layout.Sphere;
import mote.shape.layout.SphereVolume;
import mote.shape.layout.Spiral;
import mote.shape.random.BoxShape;
import mote.shape.random.Hemisphere;
import mote.shape.random.ImageShape;
import mote.shape.random.LineShape;
import mote.shape.random.MeshSurface;
import mote.shape.random.PointShape;
import mote.shape.random.RandomCone;
import mote.shape.random.RandomDisc;
import mote.shape.random.RandomSphere;
import mote.shape.random.Ring;
import mote.shape.random.Torus;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.SpawnShape;
import mote.spi.VisualBehavior;
import mote.spline.BSpline;
import mote.spline.Bezier;
import mote.spline.CatmullRom;
import mote.spline.Ease;
import mote.spline.EaseCurve;
import mote.spline.Hermite;
import mote.spline.Line;
import mote.visual.ColorBySpeed;
import mote.visual.ColorOverLife;
import mote.visual.ColorShift;
import mote.visual.DimOut;
import mote.visual.FadeIn;
import mote.visual.FadeOut;
import mote.visual.Flicker;
import mote.visual.GrowIn;
import mote.visual.OpacityOverLife;
import mote.visual.Pulse;
import mote.visual.ShrinkOut;
import mote.visual.SizeBySpeed;
import mote.visual.SizeOverLife;
import mote.visual.SmoothColorShift;
import mote.visual.SquashStretch;
import mote.visual.StretchOverLife;

/** The ruling on each type of module, when a {@code mote} emitter uses it. */
public final class TypeRulings {
    public static final String DETOUR = "groups of particles each follow the path that it gave them on average";
    public static final String SAMPLED = "newborns pick from values baked into a set";
    private static final String PALETTE =
            "it is baked into palettes, each for a group of particles with one lifetime and one colour";
    private static final String MEASURED = "its output is measured, and written as bursts or as a straight ramp";

    private static final Map<Class<?>, Ruling> RULINGS = new HashMap<>();

    /** What can be watched can be baked, whoever wrote it. */
    private static final Map<Class<?>, Ruling> OF_PLUGINS = Map.of(
            ForceField.class, approximated(Aspect.MOVEMENT, DETOUR),
            MotionBehavior.class, approximated(Aspect.MOVEMENT, DETOUR),
            VisualBehavior.class, approximated(Aspect.OVER_LIFE, PALETTE + ", and into ramps of size"),
            Generator.class, approximated(Aspect.RANDOMNESS, SAMPLED),
            SpawnShape.class, approximated(Aspect.RANDOMNESS, SAMPLED),
            EmissionPattern.class, approximated(Aspect.TIMING, MEASURED));

    static {
        rule(
                EXACT,
                Directional.class,
                Attraction.class,
                Repulsion.class,
                LinearDrag.class,
                QuadraticDrag.class,
                Wind.class,
                Turbulence.class,
                FollowTarget.class,
                Vortex.class,
                OrbitField.class,
                ShockWave.class,
                Drag.class);
        rule(
                approximated(Aspect.MOVEMENT, DETOUR),
                CurlNoise.class,
                SpeedLimit.class,
                Blast.class,
                Seek.class,
                Gather.class);
        rule(
                approximated(Aspect.MOVEMENT, "a flat swirl becomes vortices with drag; in a tall one, " + DETOUR),
                Revolve.class);
        rule(
                dropped(Aspect.MOVEMENT, "Confetti's particles do not feel each other"),
                Flocking.class,
                ParticleCollision.class);
        rule(
                EXACT,
                CircleMotion.class,
                FigureEight.class,
                OrbitMotion.class,
                SpiralMotion.class,
                Oscillation.class,
                SegmentMotion.class,
                PathMotion.class,
                Jitter.class,
                SnapTarget.class);

        rule(
                approximated(Aspect.OVER_LIFE, "it is fitted to the nearest straight ramp, or baked into a palette"),
                FadeIn.class,
                FadeOut.class);
        rule(
                approximated(Aspect.OVER_LIFE, PALETTE),
                DimOut.class,
                Flicker.class,
                Pulse.class,
                ColorShift.class,
                SmoothColorShift.class,
                ColorOverLife.class,
                OpacityOverLife.class,
                ColorBySpeed.class);
        rule(
                approximated(Aspect.OVER_LIFE, "it becomes the nearest straight growing and shrinking"),
                SizeOverLife.class,
                StretchOverLife.class,
                SizeBySpeed.class,
                GrowIn.class,
                ShrinkOut.class);
        rule(
                approximated(
                        Aspect.OVER_LIFE, "it follows Confetti's clock, or where colours need a palette, is averaged"),
                SquashStretch.class);

        rule(
                EXACT,
                Constant.class,
                RandomRange.class,
                RandomSet.class,
                InterpolatedRandomSet.class,
                WeightedRandomSet.class,
                RandomSize.class);
        rule(
                approximated(Aspect.RANDOMNESS, SAMPLED),
                Linear.class,
                BrightnessColor.class,
                ValueStrength.class,
                NormalLinearVelocity.class,
                NormalBurstLinearVelocity.class,
                RandomNormalOffsetPosition.class,
                AlongNormal.class,
                FromGradient.class);
        rule(
                approximated(Aspect.TIMING, "values from the whole run are mixed, whenever a particle is born"),
                Time.class,
                OverEmitterLife.class);

        rule(
                EXACT,
                Sphere.class,
                SphereVolume.class,
                Circle.class,
                Disk.class,
                Cylinder.class,
                CylinderVolume.class,
                Cone.class,
                ConeVolume.class,
                Spiral.class,
                GalaxyDisk.class,
                PointShape.class);
        rule(
                approximated(Aspect.RANDOMNESS, "it is baked into a set of points"),
                RandomSphere.class,
                BoxShape.class,
                Hemisphere.class,
                RandomCone.class,
                RandomDisc.class,
                Ring.class,
                Torus.class,
                LineShape.class,
                MeshSurface.class,
                ImageShape.class);

        rule(EXACT, ConstantRate.class, SingleBurst.class, PeriodicBurst.class, FixedBurst.class, BurstList.class);
        rule(
                approximated(Aspect.TIMING, MEASURED),
                LinearRate.class,
                RandomRate.class,
                LinearBurst.class,
                RateCurve.class);
        rule(
                approximated(
                        Aspect.TIMING,
                        "it counts only the emitter's own movement, as a Confetti game cannot move an effect"),
                RateOverDistance.class);

        rule(
                approximated(
                        Aspect.MOVEMENT, "Confetti has no collisions, so " + DETOUR + ", and end when it ended them"),
                SolidPlane.class,
                SolidSphere.class,
                SolidBox.class);
        rule(
                approximated(Aspect.MOVEMENT, "the ground stands in for the game's scenery, and " + DETOUR),
                Scenery.class);
        rule(
                approximated(Aspect.CONTROL, "it is fixed at its default"),
                Parameter.Amount.class,
                Parameter.Vector.class,
                Parameter.Tint.class);

        rule(
                EXACT,
                Chain.class,
                NearestNeighbor.class,
                KNearestNeighbor.class,
                OriginLinker.class,
                RandomLinker.class,
                Distance.class,
                AgeSimilarity.class,
                VelocitySimilarity.class,
                Connection.class);
        rule(approximated(Aspect.PATHS, "particles have other ids in Confetti"), TargetLinker.class);
        rule(
                approximated(Aspect.PATHS, "it compares values that the export has changed"),
                PhaseSimilarity.class,
                ColorSimilarity.class);
        rule(EXACT, StraightRibbon.class, WaveRibbon.class, SpiralRibbon.class, PathRibbon.class);
        rule(
                EXACT,
                Line.class,
                Bezier.class,
                CatmullRom.class,
                Hermite.class,
                BSpline.class,
                Ease.class,
                EaseCurve.class);

        rule(EXACT, Render.Billboard.class);
        rule(
                approximated(
                        Aspect.DRAW_ORDER,
                        "Confetti has no depth, so whole meshes are stacked as the project's camera sees them, and the far side of a concave one may show through"),
                Render.Mesh.class,
                Render.Parametric.class);
        rule(dropped(Aspect.PATHS, "Confetti has no beams, so the emitter draws nothing"), Render.Beam.class);
        rule(approximated(Aspect.PATHS, "it becomes a chain of ribbons of one width"), Render.Strip.class);
        rule(
                approximated(Aspect.MESHES, "it is written as a model"),
                Form.Arc.class,
                Form.Band.class,
                Form.Tube.class,
                Form.Funnel.class,
                Form.Dome.class);
    }

    private TypeRulings() {}

    /** Empty if nobody has ruled on it. */
    public static Optional<Ruling> of(ValueType.Family family, Variant variant) {
        return Optional.ofNullable(
                variant.isFromPlugin() ? OF_PLUGINS.get(family.type()) : RULINGS.get(variant.type()));
    }

    static boolean isExact(Class<?> type) {
        return EXACT.equals(RULINGS.get(type));
    }

    private static void rule(Ruling ruling, Class<?>... types) {
        for (Class<?> type : types) {
            RULINGS.put(type, ruling);
        }
    }
}

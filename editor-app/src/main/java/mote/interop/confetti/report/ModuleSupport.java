package mote.interop.confetti.report;

import static mote.interop.confetti.report.FeatureSupport.EXACT;
import static mote.interop.confetti.report.FeatureSupport.approximated;
import static mote.interop.confetti.report.FeatureSupport.dropped;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.collision.GameCollider;
import mote.model.collision.SolidBox;
import mote.model.collision.SolidPlane;
import mote.model.collision.SolidSphere;
import mote.model.material.MaterialNode;
import mote.model.project.Parameter;
import mote.model.project.ParametricShape;
import mote.model.project.RenderMode;
import mote.module.emission.BurstList;
import mote.module.emission.CombinedEmission;
import mote.module.emission.ConstantRate;
import mote.module.emission.CountedBursts;
import mote.module.emission.PeriodicBurst;
import mote.module.emission.RampedIntervalBursts;
import mote.module.emission.RampedRate;
import mote.module.emission.RandomRate;
import mote.module.emission.RateCurve;
import mote.module.emission.RateOverDistance;
import mote.module.emission.SingleBurst;
import mote.module.emission.TopUp;
import mote.module.emission.UnevenStream;
import mote.module.force.Attraction;
import mote.module.force.Blast;
import mote.module.force.CurlNoise;
import mote.module.force.DirectionalForce;
import mote.module.force.Drag;
import mote.module.force.Heading;
import mote.module.force.LinearDrag;
import mote.module.force.OrbitField;
import mote.module.force.OrbitalVelocity;
import mote.module.force.QuadraticDrag;
import mote.module.force.Repulsion;
import mote.module.force.Revolve;
import mote.module.force.Seek;
import mote.module.force.ShockWave;
import mote.module.force.SpeedLimit;
import mote.module.force.SpringToTarget;
import mote.module.force.TangentialForce;
import mote.module.force.Thrust;
import mote.module.force.Turbulence;
import mote.module.force.Vortex;
import mote.module.force.Wind;
import mote.module.generator.AlongNormal;
import mote.module.generator.ColorTimesBrightness;
import mote.module.generator.Constant;
import mote.module.generator.FromGradient;
import mote.module.generator.InDirection;
import mote.module.generator.InterpolatedRandomSet;
import mote.module.generator.NormalVelocity;
import mote.module.generator.OncePerCycle;
import mote.module.generator.OverEmitterLife;
import mote.module.generator.RampOverSystemTime;
import mote.module.generator.RandomOffsetAlongNormal;
import mote.module.generator.RandomRange;
import mote.module.generator.RandomSet;
import mote.module.generator.RandomSize;
import mote.module.generator.ScatteredNormalVelocity;
import mote.module.generator.SpreadOverBatch;
import mote.module.generator.VectorTimesStrength;
import mote.module.generator.WeightedRandomSet;
import mote.module.link.AgeSimilarity;
import mote.module.link.ChainLinker;
import mote.module.link.ColorSimilarity;
import mote.module.link.DistanceRule;
import mote.module.link.KNearestNeighbor;
import mote.module.link.MaxConnectionsRule;
import mote.module.link.NearestNeighbor;
import mote.module.link.OriginLinker;
import mote.module.link.PhaseSimilarity;
import mote.module.link.RandomLinker;
import mote.module.link.TargetLinker;
import mote.module.link.VelocitySimilarity;
import mote.module.motion.CircleMotion;
import mote.module.motion.FigureEight;
import mote.module.motion.GatherMotion;
import mote.module.motion.Jitter;
import mote.module.motion.OrbitMotion;
import mote.module.motion.Oscillation;
import mote.module.motion.PathMotion;
import mote.module.motion.RandomOrbit;
import mote.module.motion.SegmentMotion;
import mote.module.motion.SnapToTarget;
import mote.module.motion.SpiralMotion;
import mote.module.neighbor.Flocking;
import mote.module.neighbor.ParticleCollision;
import mote.module.ribbon.PathRibbon;
import mote.module.ribbon.SpiralRibbon;
import mote.module.ribbon.StraightRibbon;
import mote.module.ribbon.WaveRibbon;
import mote.module.shape.layout.Circle;
import mote.module.shape.layout.Cone;
import mote.module.shape.layout.ConeVolume;
import mote.module.shape.layout.Cylinder;
import mote.module.shape.layout.CylinderVolume;
import mote.module.shape.layout.Disk;
import mote.module.shape.layout.GalaxyDisk;
import mote.module.shape.layout.Sphere;
import mote.module.shape.layout.SphereVolume;
import mote.module.shape.layout.Spiral;
import mote.module.shape.random.BoxShape;
import mote.module.shape.random.CharacterSurface;
import mote.module.shape.random.Hemisphere;
import mote.module.shape.random.ImageShape;
import mote.module.shape.random.LineShape;
import mote.module.shape.random.MeshSurface;
import mote.module.shape.random.PointShape;
import mote.module.shape.random.RandomCone;
import mote.module.shape.random.RandomDisc;
import mote.module.shape.random.RandomSphere;
import mote.module.shape.random.Ring;
import mote.module.shape.random.Torus;
import mote.module.shape.random.TransformedShape;
import mote.module.spline.Bezier;
import mote.module.spline.CatmullRom;
import mote.module.spline.EaseCurve;
import mote.module.spline.Hermite;
import mote.module.spline.LineInterpolator;
import mote.module.spline.SegmentChainInterpolator;
import mote.module.spline.StandardEasing;
import mote.module.visual.ColorBySpeed;
import mote.module.visual.ColorOverLife;
import mote.module.visual.ColorPulse;
import mote.module.visual.DimOut;
import mote.module.visual.FadeIn;
import mote.module.visual.FadeOut;
import mote.module.visual.Flicker;
import mote.module.visual.GrowIn;
import mote.module.visual.OpacityOverLife;
import mote.module.visual.PaletteBlend;
import mote.module.visual.PaletteSteps;
import mote.module.visual.RandomColorOverLife;
import mote.module.visual.RandomSizeOverLife;
import mote.module.visual.ShrinkOut;
import mote.module.visual.SizeBySpeed;
import mote.module.visual.SizeOverLife;
import mote.module.visual.SquashStretch;
import mote.module.visual.StretchOverLife;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.SpawnShape;
import mote.spi.VisualBehavior;

/** How well Confetti supports each type of module, when a {@code mote} emitter uses it. */
public final class ModuleSupport {
    public static final String DETOUR = "groups of particles each follow the path that it gave them on average";
    public static final String SAMPLED = "new particles pick from values baked into a set";
    private static final String PALETTE =
            "it is baked into palettes, each for a group of particles with one lifetime and one colour";
    private static final String MEASURED = "its output is measured, and written as bursts or as a straight ramp";

    private static final Map<Class<?>, FeatureSupport> SUPPORT = new HashMap<>();

    /** Whatever can be recorded can be baked, so plug-ins' modules are approximated too. */
    private static final Map<Class<?>, FeatureSupport> OF_PLUGINS = Map.of(
            ForceField.class, approximated(LossCategory.MOVEMENT, DETOUR),
            MotionBehavior.class, approximated(LossCategory.MOVEMENT, DETOUR),
            VisualBehavior.class, approximated(LossCategory.OVER_LIFE, PALETTE + ", and into ramps of size"),
            Generator.class, approximated(LossCategory.RANDOMNESS, SAMPLED),
            SpawnShape.class, approximated(LossCategory.RANDOMNESS, SAMPLED),
            EmissionPattern.class, approximated(LossCategory.TIMING, MEASURED));

    static {
        register(
                EXACT,
                DirectionalForce.class,
                Attraction.class,
                Repulsion.class,
                LinearDrag.class,
                Turbulence.class,
                Vortex.class,
                OrbitField.class,
                ShockWave.class,
                Drag.class);
        register(
                approximated(
                        LossCategory.MOVEMENT, "Confetti steps it less accurately, and overshoots if it is strong"),
                QuadraticDrag.class,
                Wind.class,
                SpringToTarget.class);
        register(
                approximated(LossCategory.MOVEMENT, DETOUR),
                CurlNoise.class,
                SpeedLimit.class,
                Blast.class,
                Seek.class,
                Thrust.class,
                TangentialForce.class,
                OrbitalVelocity.class,
                Heading.class,
                RandomOrbit.class,
                GatherMotion.class);
        register(
                approximated(
                        LossCategory.MOVEMENT, "a flat swirl becomes vortices with drag; in a tall one, " + DETOUR),
                Revolve.class);
        register(
                dropped(LossCategory.MOVEMENT, "Confetti's particles do not feel each other"),
                Flocking.class,
                ParticleCollision.class);
        register(
                EXACT,
                CircleMotion.class,
                FigureEight.class,
                OrbitMotion.class,
                SpiralMotion.class,
                Oscillation.class,
                SegmentMotion.class,
                PathMotion.class,
                Jitter.class,
                SnapToTarget.class);

        register(
                approximated(
                        LossCategory.OVER_LIFE, "it is fitted to the nearest straight ramp, or baked into a palette"),
                FadeIn.class,
                FadeOut.class);
        register(
                approximated(LossCategory.OVER_LIFE, PALETTE),
                DimOut.class,
                Flicker.class,
                ColorPulse.class,
                PaletteSteps.class,
                PaletteBlend.class,
                ColorOverLife.class,
                RandomColorOverLife.class,
                OpacityOverLife.class,
                ColorBySpeed.class);
        register(
                approximated(LossCategory.OVER_LIFE, "it becomes the nearest straight growing and shrinking"),
                SizeOverLife.class,
                RandomSizeOverLife.class,
                StretchOverLife.class,
                SizeBySpeed.class,
                GrowIn.class,
                ShrinkOut.class);
        register(
                approximated(
                        LossCategory.OVER_LIFE,
                        "it follows Confetti's clock, or where colours need a palette, is averaged"),
                SquashStretch.class);

        register(
                EXACT,
                Constant.class,
                RandomRange.class,
                RandomSet.class,
                InterpolatedRandomSet.class,
                WeightedRandomSet.class,
                RandomSize.class);
        register(
                approximated(LossCategory.RANDOMNESS, SAMPLED),
                SpreadOverBatch.class,
                ColorTimesBrightness.class,
                VectorTimesStrength.class,
                NormalVelocity.class,
                ScatteredNormalVelocity.class,
                RandomOffsetAlongNormal.class,
                AlongNormal.class,
                InDirection.class,
                FromGradient.class);
        register(
                approximated(LossCategory.TIMING, "values from the whole run are mixed, whenever a particle spawns"),
                RampOverSystemTime.class,
                OverEmitterLife.class,
                OncePerCycle.class);

        register(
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
        register(
                approximated(LossCategory.RANDOMNESS, "it is baked into a set of points"),
                RandomSphere.class,
                BoxShape.class,
                Hemisphere.class,
                RandomCone.class,
                RandomDisc.class,
                Ring.class,
                Torus.class,
                LineShape.class,
                MeshSurface.class,
                ImageShape.class,
                TransformedShape.class);
        register(
                approximated(LossCategory.RANDOMNESS, "a cylinder of a person's size stands in for the character"),
                CharacterSurface.class);

        register(
                EXACT,
                ConstantRate.class,
                SingleBurst.class,
                PeriodicBurst.class,
                CountedBursts.class,
                BurstList.class);
        register(
                approximated(LossCategory.TIMING, MEASURED),
                RampedRate.class,
                RandomRate.class,
                RampedIntervalBursts.class,
                RateCurve.class,
                TopUp.class,
                UnevenStream.class,
                CombinedEmission.class);
        register(
                approximated(
                        LossCategory.TIMING,
                        "it counts only the emitter's own movement, as a Confetti game cannot move an effect"),
                RateOverDistance.class);

        register(
                approximated(
                        LossCategory.MOVEMENT,
                        "Confetti has no collisions, so " + DETOUR + ", and end when it ended them"),
                SolidPlane.class,
                SolidSphere.class,
                SolidBox.class);
        register(
                approximated(LossCategory.MOVEMENT, "the ground stands in for the game's scenery, and " + DETOUR),
                GameCollider.class);
        register(
                approximated(LossCategory.CONTROL, "it is fixed at its default"),
                Parameter.Amount.class,
                Parameter.Vector.class,
                Parameter.Tint.class,
                Parameter.GradientValue.class,
                Parameter.CurveValue.class);

        register(
                EXACT,
                ChainLinker.class,
                NearestNeighbor.class,
                KNearestNeighbor.class,
                OriginLinker.class,
                RandomLinker.class,
                DistanceRule.class,
                AgeSimilarity.class,
                VelocitySimilarity.class,
                MaxConnectionsRule.class);
        register(approximated(LossCategory.PATHS, "particles have other ids in Confetti"), TargetLinker.class);
        register(
                approximated(LossCategory.PATHS, "it compares values that the export has changed"),
                PhaseSimilarity.class,
                ColorSimilarity.class);
        register(EXACT, StraightRibbon.class, WaveRibbon.class, SpiralRibbon.class, PathRibbon.class);
        register(
                EXACT,
                LineInterpolator.class,
                Bezier.class,
                CatmullRom.class,
                Hermite.class,
                SegmentChainInterpolator.class,
                StandardEasing.class,
                EaseCurve.class);

        register(EXACT, RenderMode.Billboard.class);
        register(
                approximated(
                        LossCategory.DRAW_ORDER,
                        "Confetti has no depth, so whole meshes are ordered as the project's camera sees them, and the far side of a concave one may show through"),
                RenderMode.Mesh.class,
                RenderMode.Parametric.class);
        register(
                dropped(LossCategory.PATHS, "Confetti has no beams, so the emitter draws nothing"),
                RenderMode.Beam.class);
        register(
                approximated(LossCategory.PATHS, "it becomes a chain of ribbons of one width"), RenderMode.Strip.class);
        register(
                approximated(LossCategory.MESHES, "it is written as a model"),
                ParametricShape.Arc.class,
                ParametricShape.Band.class,
                ParametricShape.Tube.class,
                ParametricShape.Funnel.class,
                ParametricShape.Dome.class);
    }

    private ModuleSupport() {}

    /** Empty if the type has no entry. */
    public static Optional<FeatureSupport> of(ValueType.Family family, ModuleVariant variant) {
        if (family.type() == MaterialNode.class) {
            // Its whole graph is reported.
            return Optional.of(EXACT);
        }
        return Optional.ofNullable(
                variant.isFromPlugin() ? OF_PLUGINS.get(family.type()) : SUPPORT.get(variant.type()));
    }

    static boolean isExact(Class<?> type) {
        return EXACT.equals(SUPPORT.get(type));
    }

    private static void register(FeatureSupport support, Class<?>... types) {
        for (Class<?> type : types) {
            SUPPORT.put(type, support);
        }
    }
}

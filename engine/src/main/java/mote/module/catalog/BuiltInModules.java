package mote.module.catalog;

import java.util.List;
import mote.model.collision.GameCollider;
import mote.model.collision.SolidBox;
import mote.model.collision.SolidPlane;
import mote.model.collision.SolidSphere;
import mote.model.material.MaterialOutput;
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
import mote.module.material.InputNodes;
import mote.module.material.MathNodes;
import mote.module.material.PatternNodes;
import mote.module.material.ShadingNodes;
import mote.module.material.TextureNodes;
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

/** Mote's module types. A new one needs only its line here. The first of each family is that family's default. */
final class BuiltInModules {
    static final List<Class<?>> TYPES = List.of(
            // Force fields
            DirectionalForce.class,
            Attraction.class,
            Repulsion.class,
            LinearDrag.class,
            QuadraticDrag.class,
            Wind.class,
            Turbulence.class,
            SpringToTarget.class,
            Vortex.class,
            OrbitField.class,
            ShockWave.class,
            Drag.class,
            CurlNoise.class,
            SpeedLimit.class,
            Blast.class,
            Revolve.class,
            Seek.class,
            Thrust.class,
            TangentialForce.class,
            OrbitalVelocity.class,
            Heading.class,
            Flocking.class,
            ParticleCollision.class,
            // Motion behaviours
            CircleMotion.class,
            FigureEight.class,
            OrbitMotion.class,
            SpiralMotion.class,
            Oscillation.class,
            SegmentMotion.class,
            PathMotion.class,
            Jitter.class,
            SnapToTarget.class,
            GatherMotion.class,
            RandomOrbit.class,
            // Visual behaviours
            FadeOut.class,
            FadeIn.class,
            DimOut.class,
            GrowIn.class,
            ShrinkOut.class,
            Flicker.class,
            ColorPulse.class,
            SquashStretch.class,
            PaletteSteps.class,
            PaletteBlend.class,
            ColorOverLife.class,
            OpacityOverLife.class,
            SizeOverLife.class,
            StretchOverLife.class,
            ColorBySpeed.class,
            SizeBySpeed.class,
            RandomColorOverLife.class,
            RandomSizeOverLife.class,
            // Generators
            Constant.class,
            RandomRange.class,
            RandomSet.class,
            InterpolatedRandomSet.class,
            WeightedRandomSet.class,
            SpreadOverBatch.class,
            RampOverSystemTime.class,
            ColorTimesBrightness.class,
            VectorTimesStrength.class,
            NormalVelocity.class,
            ScatteredNormalVelocity.class,
            RandomOffsetAlongNormal.class,
            AlongNormal.class,
            InDirection.class,
            RandomSize.class,
            OverEmitterLife.class,
            OncePerCycle.class,
            FromGradient.class,
            // Spawn shapes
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
            RandomSphere.class,
            PointShape.class,
            BoxShape.class,
            Hemisphere.class,
            RandomCone.class,
            RandomDisc.class,
            Ring.class,
            Torus.class,
            LineShape.class,
            MeshSurface.class,
            CharacterSurface.class,
            ImageShape.class,
            TransformedShape.class,
            // Emission patterns
            ConstantRate.class,
            RampedRate.class,
            RandomRate.class,
            SingleBurst.class,
            PeriodicBurst.class,
            CountedBursts.class,
            RampedIntervalBursts.class,
            RateCurve.class,
            RateOverDistance.class,
            BurstList.class,
            TopUp.class,
            UnevenStream.class,
            CombinedEmission.class,
            // Colliders
            SolidPlane.class,
            SolidSphere.class,
            SolidBox.class,
            GameCollider.class,
            // Parameters
            Parameter.Amount.class,
            Parameter.Vector.class,
            Parameter.Tint.class,
            Parameter.GradientValue.class,
            Parameter.CurveValue.class,
            // Linkers
            ChainLinker.class,
            NearestNeighbor.class,
            KNearestNeighbor.class,
            OriginLinker.class,
            TargetLinker.class,
            RandomLinker.class,
            // Link rules
            DistanceRule.class,
            AgeSimilarity.class,
            PhaseSimilarity.class,
            ColorSimilarity.class,
            VelocitySimilarity.class,
            MaxConnectionsRule.class,
            // Ribbon generators
            StraightRibbon.class,
            WaveRibbon.class,
            SpiralRibbon.class,
            PathRibbon.class,
            // Interpolators and easings
            LineInterpolator.class,
            Bezier.class,
            CatmullRom.class,
            Hermite.class,
            SegmentChainInterpolator.class,
            StandardEasing.class,
            EaseCurve.class,
            // Render modes
            RenderMode.Billboard.class,
            RenderMode.Mesh.class,
            RenderMode.Parametric.class,
            RenderMode.Beam.class,
            RenderMode.Strip.class,
            // Parametric meshes
            ParametricShape.Arc.class,
            ParametricShape.Band.class,
            ParametricShape.Tube.class,
            ParametricShape.Funnel.class,
            ParametricShape.Dome.class,
            // Material nodes
            MaterialOutput.class,
            InputNodes.Uv.class,
            InputNodes.ParticleColor.class,
            InputNodes.Age.class,
            InputNodes.RandomValue.class,
            InputNodes.CurveValue.class,
            InputNodes.NumberValue.class,
            InputNodes.ColorValue.class,
            InputNodes.VectorValue.class,
            InputNodes.Time.class,
            InputNodes.Position.class,
            InputNodes.Normal.class,
            InputNodes.View.class,
            InputNodes.SceneDepth.class,
            TextureNodes.MainTexture.class,
            TextureNodes.Texture.class,
            TextureNodes.TileAndPan.class,
            TextureNodes.Rotate.class,
            TextureNodes.Polar.class,
            TextureNodes.Twirl.class,
            TextureNodes.Warp.class,
            PatternNodes.Noise.class,
            PatternNodes.Voronoi.class,
            PatternNodes.Shape.class,
            MathNodes.Arithmetic.class,
            MathNodes.UnaryFunction.class,
            MathNodes.Mix.class,
            MathNodes.Step.class,
            MathNodes.Remap.class,
            MathNodes.Posterize.class,
            MathNodes.Dot.class,
            MathNodes.Split.class,
            MathNodes.Combine.class,
            ShadingNodes.Ramp.class,
            ShadingNodes.Fresnel.class,
            ShadingNodes.Dissolve.class,
            ShadingNodes.DepthFade.class,
            ShadingNodes.NormalMap.class);

    private BuiltInModules() {}
}

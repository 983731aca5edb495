package mote.catalog;

import java.util.List;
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

/** Mote's module types. A new one needs only its line here. The first of each family is that family's default. */
final class BuiltIns {
    static final List<Class<?>> TYPES = List.of(
            // Force fields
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
            Drag.class,
            CurlNoise.class,
            SpeedLimit.class,
            Blast.class,
            Revolve.class,
            Seek.class,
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
            SnapTarget.class,
            Gather.class,
            // Visual behaviours
            FadeOut.class,
            FadeIn.class,
            DimOut.class,
            GrowIn.class,
            ShrinkOut.class,
            Flicker.class,
            Pulse.class,
            SquashStretch.class,
            ColorShift.class,
            SmoothColorShift.class,
            ColorOverLife.class,
            OpacityOverLife.class,
            SizeOverLife.class,
            StretchOverLife.class,
            ColorBySpeed.class,
            SizeBySpeed.class,
            // Generators
            Constant.class,
            RandomRange.class,
            RandomSet.class,
            InterpolatedRandomSet.class,
            WeightedRandomSet.class,
            Linear.class,
            Time.class,
            BrightnessColor.class,
            ValueStrength.class,
            NormalLinearVelocity.class,
            NormalBurstLinearVelocity.class,
            RandomNormalOffsetPosition.class,
            AlongNormal.class,
            RandomSize.class,
            OverEmitterLife.class,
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
            ImageShape.class,
            // Emission patterns
            ConstantRate.class,
            LinearRate.class,
            RandomRate.class,
            SingleBurst.class,
            PeriodicBurst.class,
            FixedBurst.class,
            LinearBurst.class,
            RateCurve.class,
            RateOverDistance.class,
            BurstList.class,
            // Colliders
            SolidPlane.class,
            SolidSphere.class,
            SolidBox.class,
            Scenery.class,
            // Parameters
            Parameter.Amount.class,
            Parameter.Vector.class,
            Parameter.Tint.class,
            // Linkers
            Chain.class,
            NearestNeighbor.class,
            KNearestNeighbor.class,
            OriginLinker.class,
            TargetLinker.class,
            RandomLinker.class,
            // Link rules
            Distance.class,
            AgeSimilarity.class,
            PhaseSimilarity.class,
            ColorSimilarity.class,
            VelocitySimilarity.class,
            Connection.class,
            // Ribbon generators
            StraightRibbon.class,
            WaveRibbon.class,
            SpiralRibbon.class,
            PathRibbon.class,
            // Interpolators and easings
            Line.class,
            Bezier.class,
            CatmullRom.class,
            Hermite.class,
            BSpline.class,
            Ease.class,
            EaseCurve.class,
            // Ways to draw
            Render.Billboard.class,
            Render.Mesh.class,
            Render.Parametric.class,
            Render.Beam.class,
            Render.Strip.class,
            // Parametric meshes
            Form.Arc.class,
            Form.Band.class,
            Form.Tube.class,
            Form.Funnel.class,
            Form.Dome.class);

    private BuiltIns() {}
}

package mote.model.project;

import mote.base.math.FloatMath;
import mote.base.math.Vec2;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;

/**
 * A mesh made by revolving a profile about the Y axis, from +X towards −Z. Its lengths are multiples of the particle's
 * size. U runs around it, and V outward or upward.
 */
public sealed interface ParametricShape {
    String ARC_HELP = "The angle that it covers.";

    /** Returns the angle that it covers, in degrees. */
    float arc();

    /** Returns the distance from the axis and the height, at a V from 0 to 1. */
    Vec2 profile(float v);

    /** Adds a viewport handle for each of its properties. */
    void addHandles(ParametricShapeOutline outline);

    /** A flat piece of a ring. */
    @MoteOnly
    @ModuleType(help = "A flat piece of a ring, as a blade sweeps.")
    record Arc(
            @Property(help = "The inner edge's radius.", min = 0, initial = "0.5")
            float innerRadius,

            @Property(help = "The outer edge's radius.", min = 0, initial = "1")
            float radius,

            @Property(help = ARC_HELP, unit = "°", min = 0, max = 360, initial = "150")
            float arc)
            implements ParametricShape {
        @Override
        public Vec2 profile(float v) {
            return new Vec2(FloatMath.mix(innerRadius, radius, v), 0);
        }

        @Override
        public void addHandles(ParametricShapeOutline outline) {
            outline.radius("innerRadius", innerRadius);
            outline.radius("radius", radius);
            outline.arc();
        }
    }

    /** A whole flat ring. */
    @MoteOnly
    @ModuleType(name = "Ring", help = "A whole flat ring, or with no inner radius a disc.")
    record Band(
            @Property(help = "The inner edge's radius.", min = 0, initial = "0.7")
            float innerRadius,

            @Property(help = "The outer edge's radius.", min = 0, initial = "1")
            float radius)
            implements ParametricShape {
        @Override
        public float arc() {
            return 360;
        }

        @Override
        public Vec2 profile(float v) {
            return new Vec2(FloatMath.mix(innerRadius, radius, v), 0);
        }

        @Override
        public void addHandles(ParametricShapeOutline outline) {
            outline.radius("innerRadius", innerRadius);
            outline.radius("radius", radius);
        }
    }

    /** An open tube. */
    @MoteOnly
    @ModuleType(name = "Cylinder", help = "An open tube that stands on the particle.")
    record Tube(
            @Property(help = "Its radius.", min = 0, initial = "0.5")
            float radius,

            @Property(help = "Its height.", initial = "1") float height,

            @Property(help = ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
            float arc)
            implements ParametricShape {
        @Override
        public Vec2 profile(float v) {
            return new Vec2(radius, height * v);
        }

        @Override
        public void addHandles(ParametricShapeOutline outline) {
            outline.radius("radius", radius);
            outline.height();
            outline.arc();
        }
    }

    /** An open funnel. */
    @MoteOnly
    @ModuleType(name = "Cone", help = "An open funnel that stands on the particle.")
    record Funnel(
            @Property(help = "The radius at the bottom.", min = 0)
            float bottomRadius,

            @Property(help = "The radius at the top.", min = 0, initial = "0.5")
            float topRadius,

            @Property(help = "Its height.", initial = "1") float height,

            @Property(help = ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
            float arc)
            implements ParametricShape {
        @Override
        public Vec2 profile(float v) {
            return new Vec2(FloatMath.mix(bottomRadius, topRadius, v), height * v);
        }

        @Override
        public void addHandles(ParametricShapeOutline outline) {
            outline.radius("bottomRadius", bottomRadius);
            outline.topRadius(topRadius);
            outline.height();
            outline.arc();
        }
    }

    /** A hemisphere. */
    @MoteOnly
    @ModuleType(help = "The upper half of a sphere.")
    record Dome(
            @Property(help = "Its radius.", min = 0, initial = "1")
            float radius,

            @Property(help = ARC_HELP, unit = "°", min = 0, max = 360, initial = "360")
            float arc)
            implements ParametricShape {
        @Override
        public Vec2 profile(float v) {
            float latitude = v * FloatMath.TWO_PI / 4;
            return new Vec2(radius * FloatMath.cos(latitude), radius * FloatMath.sin(latitude));
        }

        @Override
        public void addHandles(ParametricShapeOutline outline) {
            outline.radius("radius", radius);
            outline.arc();
        }
    }
}

package mote.web;

import java.util.List;
import mote.api.EffectLibrary;
import mote.api.ParticleEvent;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.draw.SceneLight;
import mote.spi.Column;
import mote.spi.Vec3;
import org.teavm.interop.Address;
import org.teavm.interop.Export;

/** The methods of {@link ParticleSystem}. */
public final class SystemExports {
    private static final int LANES = 17;
    private static final LinearBuffer COLUMNS = new LinearBuffer();

    private SystemExports() {}

    @Export(name = "newSystem")
    public static ParticleSystem newSystem(EffectLibrary library) {
        return library.newSystem();
    }

    @Export(name = "play")
    public static PlayingEffect play(ParticleSystem system, EffectLibrary library, String effect, float delay) {
        return system.play(library, effect, delay);
    }

    @Export(name = "preload")
    public static void preload(ParticleSystem system, EffectLibrary library) {
        system.preload(library);
    }

    @Export(name = "warmUp")
    public static void warmUp(ParticleSystem system, double seconds) {
        system.warmUp(seconds);
    }

    @Export(name = "reload")
    public static void reload(ParticleSystem system, EffectLibrary changed) {
        system.reload(changed);
    }

    @Export(name = "update")
    public static int update(ParticleSystem system, double seconds) {
        return system.update(seconds);
    }

    @Export(name = "setSystemQuality")
    public static void setSystemQuality(ParticleSystem system, float fraction) {
        system.setQuality(fraction);
    }

    @Export(name = "setViewer")
    public static void setViewer(ParticleSystem system, float x, float y, float z) {
        system.setViewer(x, y, z);
    }

    /** Its four vectors are in the transfer buffer. */
    @Export(name = "setSceneLight")
    public static void setSceneLight(ParticleSystem system) {
        float[] all = Transfer.readFloats(0, new float[12]);
        system.setSceneLight(new SceneLight(
                new Vec3(all[0], all[1], all[2]),
                new Vec3(all[3], all[4], all[5]),
                new Vec3(all[6], all[7], all[8]),
                new Vec3(all[9], all[10], all[11])));
    }

    @Export(name = "setParticleBudget")
    public static void setParticleBudget(ParticleSystem system, int particles) {
        system.setParticleBudget(particles);
    }

    @Export(name = "setFallbackBudget")
    public static void setFallbackBudget(ParticleSystem system, int particles) {
        system.setFallbackBudget(particles);
    }

    @Export(name = "setTimeScale")
    public static void setTimeScale(ParticleSystem system, double scale) {
        system.setTimeScale(scale);
    }

    @Export(name = "reset")
    public static void reset(ParticleSystem system) {
        system.reset();
    }

    @Export(name = "systemTime")
    public static float systemTime(ParticleSystem system) {
        return system.time();
    }

    @Export(name = "systemParticleCount")
    public static int systemParticleCount(ParticleSystem system) {
        return system.particleCount();
    }

    @Export(name = "isSystemFinished")
    public static boolean isSystemFinished(ParticleSystem system) {
        return system.isFinished();
    }

    @Export(name = "systemWarnings")
    public static String systemWarnings(ParticleSystem system) {
        return Transfer.toJson(system.warnings());
    }

    @Export(name = "reportMarkers")
    public static void reportMarkers(ParticleSystem system) {
        system.onMarker(marker -> Host.marker(
                marker.effect(),
                marker.name(),
                marker.sound().orElse(null),
                marker.position().x(),
                marker.position().y(),
                marker.position().z()));
    }

    @Export(name = "reportDeaths")
    public static void reportDeaths(ParticleSystem system) {
        system.onDeath(event -> report(event, true));
    }

    @Export(name = "reportCollisions")
    public static void reportCollisions(ParticleSystem system) {
        system.onCollision(event -> report(event, false));
    }

    @Export(name = "useHostColliders")
    public static void useHostColliders(ParticleSystem system) {
        system.setColliders((from, move, radius, normal) -> {
            float fraction = Host.sweep(from[0], from[1], from[2], move[0], move[1], move[2], radius);
            for (int component = 0; fraction <= 1 && component < 3; component++) {
                normal[component] = Host.result(component);
            }
            return fraction;
        });
    }

    @Export(name = "cull")
    public static void cull(ParticleSystem system) {
        system.cull(box -> Host.isVisible(
                box.min().x(),
                box.min().y(),
                box.min().z(),
                box.max().x(),
                box.max().y(),
                box.max().z()));
    }

    @Export(name = "read")
    public static void read(ParticleSystem system, int layerMask) {
        system.read(layerMask, particles -> {
            int count = particles.end() - particles.start();
            Address to = COLUMNS.reserve(LANES * count * Float.BYTES);
            for (Column column : List.of(
                    particles.position(),
                    particles.velocity(),
                    particles.rotation(),
                    particles.scale(),
                    particles.color())) {
                for (int lane = 0; lane < column.lanes(); lane++) {
                    to = LinearBuffer.put(to, column.lane(lane), particles.start(), particles.end());
                }
            }
            Host.particles(
                    particles.effect(),
                    particles.emitter(),
                    count,
                    COLUMNS.start().toInt());
        });
    }

    private static void report(ParticleEvent event, boolean isDeath) {
        Vec3 position = event.position();
        Vec3 velocity = event.velocity();
        Host.particleEvent(
                event.effect(),
                isDeath,
                event.emitter(),
                position.x(),
                position.y(),
                position.z(),
                velocity.x(),
                velocity.y(),
                velocity.z());
    }
}

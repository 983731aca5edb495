package mote.render.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import mote.model.project.Settings2D;
import mote.render.element.ElementList;
import mote.render.element.InstanceStyle;
import mote.render.element.LightList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.InstancePrefetcher;
import mote.simulation.PlaybackSimulator;
import mote.simulation.RunningProject;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectPlayback;
import org.jspecify.annotations.Nullable;

/**
 * Fills element lists from one simulation: first what Confetti would draw, in its order, and then the {@code mote}
 * emitters in their {@link DrawOrder}.
 */
public final class ElementListBuilder {
    public static final int ALL_LAYERS = -1;

    /** The JIT inlines it for as long as it has seen no other filter. */
    public static final IntPredicate ALL_EMITTERS = emitter -> true;

    private final Simulation simulation;
    private final RenderSetups setups = new RenderSetups();
    private final InstanceStyles styles = new InstanceStyles();
    private final DrawOrder order = new DrawOrder();
    private final DrawOrder.Source source = new DrawOrder.Source();
    private final float[] position = new float[3];
    private final BoundsCalculator boundsCalculator = new BoundsCalculator(setups);
    private final LightCollector lightCollector = new LightCollector();
    private final ParticleJobs jobs;
    private final EmitterDrawer emitterDrawer;
    private final ConfettiDrawer confettiDrawer;

    public ElementListBuilder(Simulation simulation) {
        this.simulation = simulation;
        jobs = new ParticleJobs(simulation.workers());
        emitterDrawer = new EmitterDrawer(jobs);
        confettiDrawer = new ConfettiDrawer(jobs);
    }

    public void fill(ElementList list, Viewpoint viewpoint, IntPredicate isVisible) {
        fill(list, CameraView.of(viewpoint), ALL_LAYERS, isVisible);
    }

    /**
     * Replaces the list's contents with the current frame. Each instance is drawn at its own time between its last two
     * steps, if the simulation {@linkplain Simulation#keepPreviousStep keeps the earlier}.
     *
     * @param isVisible which emitters to draw, by id
     */
    public void fill(ElementList list, CameraView view, int layerMask, IntPredicate isVisible) {
        list.clear();
        jobs.clear();
        order.clear();
        styles.beginFrame(view, layerMask, simulation.main().source());
        for (int i = 0; i < simulation.projects().size(); i++) {
            RunningProject project = simulation.projects().get(i);
            addConfetti(project, project.sharedConfettiWorld().orElse(null), isVisible, list);
        }
        for (int i = 0; i < simulation.playing().size(); i++) {
            InstancePrefetcher.beforeDrawing(simulation.playing(), i, layerMask);
            EffectInstance instance = simulation.playing().get(i);
            for (int j = 0;
                    styles.isShown(instance.settings)
                            && j < instance.playbacks().size();
                    j++) {
                PlaybackSimulator playback = instance.playbacks().get(j);
                addConfetti(instance.project(), playback.ownConfettiWorld().orElse(null), isVisible, list);
                addLayers(instance.project(), playback, view, isVisible, list.lights());
            }
        }
        order.sort();
        for (int place = 0; place < order.size(); place++) {
            emitterDrawer.add(order.get(place), list);
        }
        jobs.finish(list);
    }

    /** Returns an empty run of every kind that the projects can draw, so that a renderer can prepare for them. */
    public List<ElementList.Run> sampleRuns() {
        List<ElementList.Run> runs = new ArrayList<>();
        for (RunningProject project : simulation.projects()) {
            List<RenderSetupBuilder.RenderSetup> all = setups.all(project);
            all.stream()
                    .flatMap(RenderSetupBuilder.RenderSetup::primitives)
                    .distinct()
                    .forEach(primitive -> runs.add(new ElementList.Run(primitive, null)));
            for (CompiledEmitter emitter : project.compiled().moteEmitters()) {
                RenderSetupBuilder.RenderSetup setup = all.get(emitter.index());
                GpuEmitterDrawer.sample(emitter, setup, simulation.capabilities())
                        .ifPresent(item -> runs.add(new ElementList.Run(setup.primitive(), item)));
            }
        }
        return runs;
    }

    /** Returns a box in the world around all that an instance would draw. The next call overwrites it. */
    public BoundingBox boundsOf(EffectInstance instance) {
        return boundsCalculator.calculate(instance);
    }

    /**
     * Returns in the same way a point within those bounds, at no cost for each particle. It is empty if none is known.
     */
    public BoundingBox pointInBoundsOf(EffectInstance instance) {
        return boundsCalculator.anyParticle(instance);
    }

    private void addConfetti(
            RunningProject project, @Nullable ConfettiWorld world, IntPredicate isVisible, ElementList list) {
        if (world != null) {
            confettiDrawer.add(
                    new ConfettiDrawer.Request(
                            world, index -> setups.get(project, world.compiled(), index), styles, isVisible),
                    list);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void addLayers(
            RunningProject project,
            PlaybackSimulator simulator,
            CameraView view,
            IntPredicate isVisible,
            LightList lights) {
        EffectPlayback playback = simulator.playback();
        System.arraycopy(playback.motion.destination().position, 0, position, 0, 3);
        playback.motion.deformation().apply(position);
        source.depth = view.back.dot(position[0], position[1], position[2]);
        Settings2D plane = project.source().plane();
        source.lagFraction = plane != null && plane.pixelArt() != null ? 0 : simulator.lag();
        source.view = styles.begin(playback, project.source());
        source.firstRank = 0;
        for (int i = 0; simulation.projects().get(i) != project; i++) {
            source.firstRank +=
                    simulation.projects().get(i).compiled().emitters().size();
        }
        List<RenderSetupBuilder.RenderSetup> all = setups.all(project);
        List<ParticleStore> stores = simulator.activeStores();
        for (int i = 0; i < stores.size(); i++) {
            ParticleStore store = stores.get(i);
            CompiledEmitter emitter = store.emitter();
            if (!store.isEmpty() && isVisible.test(emitter.id()) && !store.isHidden()) {
                RenderSetupBuilder.RenderSetup setup = simulator.compiled() == project.compiled()
                        ? all.get(emitter.index())
                        : setups.get(project, simulator.compiled(), emitter.index());
                InstanceStyle style = setup.readsInstance()
                        ? styles.withValuesOf(store, source.lagFraction)
                        : styles.of(playback, emitter.source());
                DrawOrder.Layer particles = order.add(source, store, setup, style);
                if (particles.isForJobs) {
                    jobs.add(particles);
                }
                if (emitter.source().light() != null) {
                    lightCollector.add(store, source.lagFraction, style, view, lights);
                }
            }
        }
    }
}

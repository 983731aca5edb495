package mote.render.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import mote.render.element.ElementList;
import mote.render.element.InstanceStyle;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.PlaybackSimulator;
import mote.simulation.RunningProject;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.PlaybackMotion;

/**
 * Fills element lists from one simulation: first what Confetti would draw, in its order, and then the {@code mote}
 * emitters in their {@link DrawOrder}.
 */
public final class ElementListBuilder {
    public static final int ALL_LAYERS = -1;

    private final Simulation simulation;
    private final RenderSetups setups = new RenderSetups();
    private final EmitterDrawer emitterDrawer = new EmitterDrawer();
    private final ConfettiDrawer confettiDrawer = new ConfettiDrawer();
    private final BoundsCalculator boundsCalculator = new BoundsCalculator(setups);

    public ElementListBuilder(Simulation simulation) {
        this.simulation = simulation;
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
        InstanceStyles styles =
                new InstanceStyles(view, layerMask, simulation.main().source());
        BiConsumer<RunningProject, ConfettiWorld> addConfetti = (project, world) -> confettiDrawer.add(
                new ConfettiDrawer.Request(
                        world, index -> setups.get(project, world.compiled(), index), styles, isVisible),
                list);
        for (RunningProject project : simulation.projects()) {
            project.sharedConfettiWorld().ifPresent(world -> addConfetti.accept(project, world));
        }
        DrawOrder order = new DrawOrder();
        for (EffectInstance instance : simulation.playing()) {
            for (PlaybackSimulator playback : instance.playbacks()) {
                if (styles.isShown(playback.playback())) {
                    playback.ownConfettiWorld().ifPresent(world -> addConfetti.accept(instance.project(), world));
                    addSources(
                            instance.project(),
                            playback,
                            styles,
                            isVisible,
                            depthOf(playback.playback().motion, view),
                            order);
                }
            }
        }
        for (DrawOrder.Layer layer : order.sorted()) {
            emitterDrawer.add(layer, view, list);
        }
    }

    /** Returns an empty run of every kind that the projects can draw, so that a renderer can prepare for them. */
    public List<ElementList.Run> sampleRuns() {
        List<ElementList.Run> runs = new ArrayList<>();
        for (RunningProject project : simulation.projects()) {
            List<RenderSetupBuilder.RenderSetup> all = setups.all(project);
            all.stream()
                    .flatMap(RenderSetupBuilder.RenderSetup::primitives)
                    .distinct()
                    .forEach(primitive -> runs.add(new ElementList.Run(primitive, InstanceStyle.PLAIN, 0, 0, null)));
            for (CompiledEmitter emitter : project.compiled().moteEmitters()) {
                RenderSetupBuilder.RenderSetup setup = all.get(emitter.index());
                GpuEmitterDrawer.sample(emitter, setup, simulation.capabilities())
                        .ifPresent(item ->
                                runs.add(new ElementList.Run(setup.primitive(), InstanceStyle.PLAIN, 0, 0, item)));
            }
        }
        return runs;
    }

    /** Returns a box in the world around all that an instance would draw, or empty if that is nothing. */
    public Optional<BoundingBox> boundsOf(EffectInstance instance) {
        return boundsCalculator.calculate(instance);
    }

    private void addSources(
            RunningProject project,
            PlaybackSimulator playback,
            InstanceStyles styles,
            IntPredicate isVisible,
            double depth,
            DrawOrder order) {
        for (ParticleStore store : playback.stores()) {
            CompiledEmitter emitter = store.emitter();

            if (!store.isEmpty() && isVisible.test(emitter.id()) && !store.isHidden()) {
                order.add(
                        new DrawOrder.Source(
                                store,
                                setups.get(project, playback.compiled(), emitter.index()),
                                styles.of(playback.playback(), emitter.source(), project.source()),
                                simulation.projects().indexOf(project),
                                playback.lag()),
                        depth);
            }
        }
    }

    private static double depthOf(PlaybackMotion motion, CameraView view) {
        float[] position = motion.destination().position.clone();
        motion.deformation().apply(position);
        // Adding 0 makes −0 equal to it.
        return view.back.dot(position[0], position[1], position[2]) + 0.0;
    }
}

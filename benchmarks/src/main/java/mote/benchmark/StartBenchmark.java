package mote.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import mote.app.AppServices;
import mote.model.asset.LoadedAssets;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/**
 * What starting a prewarmed torch costs beside others that are playing. It measures this thread's CPU time, and takes
 * the crowds in turn, so that other work on the machine affects them alike.
 */
public final class StartBenchmark {
    private static final int[] OTHERS = {0, 50, 300};
    private static final int WARM_UP_ROUNDS = 500;
    private static final int ROUNDS = 501;

    private StartBenchmark() {}

    public static void main(String[] arguments) throws UnreadableProjectException {
        AppServices services = AppServices.load("");
        Project torch = services.preset("torch").project();
        LoadedAssets assets = services.newAssetLoader().load(torch, Path.of(""));
        List<Simulation> crowds = IntStream.of(OTHERS)
                .mapToObj(count -> playing(count, torch, assets))
                .toList();
        double[][] plain = new double[OTHERS.length][ROUNDS];
        double[][] added = new double[OTHERS.length][ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int i = 0; i < OTHERS.length; i++) {
                Simulation crowd = crowds.get(i);
                // This step clears away the last round's torch, and brings the crowd back into the cache.
                crowd.step();
                double without = Timing.cpuMillis(crowd::step);
                double with = Timing.cpuMillis(() -> {
                    crowd.play(0, 0);
                    crowd.step();
                });
                crowd.playing().getLast().kill();
                plain[i][Math.max(round, 0)] = without;
                added[i][Math.max(round, 0)] = with - without;
            }
        }
        for (int i = 0; i < OTHERS.length; i++) {
            Timing.print(
                    "beside %3d: a frame takes %.3f ms, and a new torch adds %.3f ms",
                    OTHERS[i], Timing.median(plain[i]), Timing.median(added[i]));
        }
    }

    private static Simulation playing(int count, Project project, LoadedAssets assets) {
        Simulation simulation = new Simulation(project, assets, WorkerPool.SINGLE_THREADED);
        for (int i = 0; i < count; i++) {
            simulation.play(0, 0).settings.destination.moveTo(i + 1, 0, 0);
        }
        return simulation;
    }
}

package mote.cli;

import static mote.base.problem.Severity.ERROR;
import static mote.base.problem.Severity.WARNING;
import static mote.cli.TestEffects.EMITTER;
import static mote.cli.TestEffects.SPAWNER;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.base.problem.Severity;

/** Files that make Confetti refuse, crash, hang, run out of memory or give NaN. */
final class ConfettiFaults {
    private static final String PATTERN = "assets/emissionPatterns/0/~value = ";
    private static final String LAUNCH = "assets/particleEffectDescriptors/0/emitterSpawnContexts/0/";
    private static final String VELOCITY = SPAWNER + "linearVelocityAttributeGenerator = ";
    private static final String BURST = PATTERN + "{type: 'SingleBurst', count: 5}";
    static final String IMAGE = "assets/images = [{id: 0, path: 'rgba.png'}]";
    static final String SHEET = "assets/spriteSheetDescriptors = [{id: 0, imageId: 0}]";
    static final String SPRITE = EMITTER + "renderConfiguration/configurationData/spriteSheetId = 0";
    static final String LISTED = "billboardRendererImages = {width: 2, height: 2, imageIds: [0]}";
    private static final String MODEL = "assets/models = [{id: 0, path: 'triangle.obj'}]";
    private static final String AS_MESH = "{renderType: 'Mesh', configurationData: {modelId: 0}}";
    private static final String MESH = EMITTER + "renderConfiguration = " + AS_MESH;
    private static final String MODEL_LISTED = "meshRendererModelIds = [0]";
    static final String LINKER = "assets/particleLinkers = [{id: 0, type: 'Chain'}]";
    static final String STRAIGHT = "assets/ribbonGenerators = [{id: 0, type: 'Segment'}]";
    static final String RIBBONS = EMITTER + "ribbonConfiguration = {particleLinkerId: 0, ribbonGeneratorId: 0}";

    private ConfettiFaults() {}

    /**
     * A file, and what must be said of it: how bad it is, on the line that holds some text, in words that include
     * these.
     */
    record Fault(String name, Severity severity, String line, String words, String text) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Fault> all() {
        return Stream.of(refusals(), danglingIds(), hangs(), nans(), storage(), drawing())
                .flatMap(faults -> faults);
    }

    private static Stream<Fault> refusals() {
        return Stream.of(
                typo("malformed", "\"rate\": 30", "\"rate\": 3 0", "not valid JSON"),
                typo("missing key", "\"rate\": 30", "\"rote\": 30", entryWith("type"), "rate is missing"),
                typo("wrong JSON type", "\"rate\": 30", "\"rate\": \"30\"", "must be a number"),
                typo("unknown type", "\"ConstantRate\"", "\"ConstantRat\"", "did you mean ConstantRate?"),
                typo("type in the wrong case", "\"ConstantRate\"", "\"constantRate\"", "spell it ConstantRate"),
                typo("unknown enum value", "\"Billboard\"", "\"Sprite\"", "Billboard, Mesh"),
                typo("generator of another value type", "\"Constant\"", "\"ValueStrength\"", "here it can be Constant"),
                typo("null list", "\"visualBehaviorIds\": []", "\"visualBehaviorIds\": null", "write []"),
                typo(
                        "null shape",
                        "\"maximumParticleLifetime\"",
                        "\"spawnShape\": null, \"maximumParticleLifetime\"",
                        "leave the key out"),
                typo("boolean seed", "\"seed\": 0", "\"seed\": true", "must be a number"),
                typo("comment", "\"rate\": 30", "\"rate\": 30 /* a second */", "/* a second */", "remove"),
                typo(
                        "trailing comma",
                        "\"rate\": 30",
                        "\"rate\": 30, }, {\"id\": 1, \"type\": \"SingleBurst\", \"count\": 1",
                        "trailing commas"),
                fault(
                        "unregistered provider",
                        WARNING,
                        "\"hand\"",
                        "registers the provider",
                        force("type: 'FollowTarget', targetProvider: 'hand'")),
                fault("undefined listed image", ERROR, "imageIds", "define it", LISTED),
                fault(
                        "unreadable listed image",
                        ERROR,
                        "gone.png",
                        "put the file there",
                        LISTED,
                        "assets/images = [{id: 0, path: 'gone.png'}]"),
                fault(
                        "unreadable unlisted image",
                        WARNING,
                        "gone.png",
                        "put the file there",
                        "assets/images = [{id: 0, path: 'gone.png'}]"),
                fault("undefined listed model", ERROR, "meshRendererModelIds", "define it", MODEL_LISTED),
                fault(
                        "unreadable listed model",
                        ERROR,
                        "gone.obj",
                        "change the path",
                        MODEL_LISTED,
                        "assets/models = [{id: 0, path: 'gone.obj'}]"),
                fault(
                        "empty listed model",
                        ERROR,
                        "empty.obj",
                        "no faces",
                        MODEL_LISTED,
                        "assets/models = [{id: 0, path: 'empty.obj'}]"),
                fault(
                        "image of the wrong size",
                        ERROR,
                        "rgba.png",
                        "resize it",
                        IMAGE,
                        "pathRendererImages = {width: 4, height: 2, imageIds: [0]}"));
    }

    private static Stream<Fault> danglingIds() {
        return Stream.of(
                fault(
                        "no effect 0",
                        WARNING,
                        "particleEffectDescriptors",
                        "start an effect that exists",
                        "assets/particleEffectDescriptors/0/id = 3"),
                dangling(LAUNCH, "emitterDescriptorId", "9"),
                dangling(LAUNCH, "forceFieldIds", "[9]"),
                dangling(EMITTER, "particleSpawnerId", "9"),
                dangling(EMITTER, "emissionPatternId", "9"),
                dangling(EMITTER, "forceFieldIds", "[9]"),
                dangling(EMITTER, "motionBehaviorIds", "[9]"),
                dangling(EMITTER, "visualBehaviorIds", "[9]"),
                dangling(EMITTER + "renderConfiguration/configurationData/", "spriteSheetId", "9"),
                fault("undefined linker", ERROR, "particleLinkerId", "define it", RIBBONS, STRAIGHT),
                fault("undefined ribbon generator", ERROR, "ribbonGeneratorId", "define it", RIBBONS, LINKER),
                fault("unlisted sheet image", ERROR, "\"imageId\"", "billboardRendererImages", IMAGE, SHEET, SPRITE),
                fault(
                        "unlisted path image",
                        ERROR,
                        "\"imageId\"",
                        "pathRendererImages",
                        IMAGE,
                        EMITTER + "trailConfiguration = {pathConfiguration: {image: {imageId: 0}}}"),
                fault("unlisted model", ERROR, "\"modelId\"", "meshRendererModelIds", BURST, MODEL, MESH),
                fault(
                        "unlisted mesh image",
                        ERROR,
                        "\"imageId\"",
                        "meshRendererImageIds",
                        BURST,
                        MODEL,
                        MODEL_LISTED,
                        MESH,
                        IMAGE,
                        EMITTER + "renderConfiguration/configurationData/imageId = 0"));
    }

    private static Stream<Fault> hangs() {
        return Stream.of(
                fault(
                        "periodic interval 0",
                        ERROR,
                        "\"interval\"",
                        "must be above 0",
                        PATTERN + "{type: 'PeriodicBurst', interval: 0}"),
                fault(
                        "linear interval below 0",
                        ERROR,
                        "finalInterval",
                        "must be above 0",
                        PATTERN + "{type: 'LinearBurst', finalInterval: -1, transitionDuration: 0.1}"),
                fault(
                        "negative rate",
                        ERROR,
                        "\"rate\"",
                        "use 0 or more",
                        PATTERN + "{type: 'ConstantRate', rate: -100}"),
                fault(
                        "negative final rate",
                        ERROR,
                        "finalRate",
                        "use 0 or more",
                        PATTERN + "{type: 'LinearRate', finalRate: -100}"),
                fault(
                        "reversed random rate",
                        WARNING,
                        "minimumRate",
                        "swap them",
                        PATTERN + "{type: 'RandomRate', minimumRate: 9, maximumRate: 1}"),
                fault(
                        "reversed range",
                        WARNING,
                        "\"minimum\"",
                        "swap them",
                        VELOCITY + "{type: 'Random', minimum: [0, 1, 0]}"));
    }

    private static Stream<Fault> nans() {
        return Stream.of(
                fault(
                        "Linear in a batch of one",
                        WARNING,
                        "linearVelocityAttributeGenerator",
                        "use Random",
                        VELOCITY + "{type: 'Linear'}"),
                fault("spawned at an attractor", WARNING, "\"origin\"", "move the origin", force("type: 'Attraction'")),
                fault("spawned at a repeller", WARNING, "\"origin\"", "move the origin", force("type: 'Repulsion'")),
                fault(
                        "zero direction",
                        WARNING,
                        "\"direction\"",
                        "give it a direction",
                        force("type: 'Wind', direction: [0, 0, 0]")),
                fault(
                        "zero field axis",
                        WARNING,
                        "\"axis\"",
                        "give it a direction",
                        force("type: 'Vortex', axis: [0, 0, 0]")),
                fault(
                        "zero shape axis",
                        WARNING,
                        "\"axis\"",
                        "give it a direction",
                        SPAWNER + "spawnShape = {type: 'Circle', axis: [0, 0, 0]}"),
                fault(
                        "Disk's first normal",
                        WARNING,
                        "linearVelocityAttributeGenerator",
                        "use a Circle",
                        SPAWNER + "spawnShape = {type: 'Disk'}",
                        VELOCITY + "{type: 'NormalLinearVelocity'}"),
                fault(
                        "Sphere of radius 0",
                        WARNING,
                        "linearVelocityAttributeGenerator",
                        "small radius",
                        SPAWNER + "spawnShape = {type: 'Sphere', radius: 0}",
                        VELOCITY + "{type: 'NormalLinearVelocity'}"),
                fault(
                        "Cone of height 0",
                        WARNING,
                        "\"height\"",
                        "NaN",
                        SPAWNER + "spawnShape = {type: 'Cone', height: 0}"),
                fault(
                        "no normal to follow",
                        WARNING,
                        "linearVelocityAttributeGenerator",
                        "add a shape",
                        VELOCITY + "{type: 'NormalBurstLinearVelocity', maximumAngle: 0}"),
                fault(
                        "FadeIn of no time",
                        WARNING,
                        "\"duration\": {",
                        "lengthen it",
                        "assets/visualBehaviors = [{id: 0, type: 'FadeIn', duration: {value: 0}}]",
                        EMITTER + "visualBehaviorIds = [0]"),
                fault(
                        "GrowIn of no time",
                        WARNING,
                        "\"duration\": {",
                        "lengthen it",
                        "assets/visualBehaviors = [{id: 0, type: 'GrowIn', duration: {value: 0}}]",
                        EMITTER + "visualBehaviorIds = [0]"),
                fault(
                        "ribbon of three points",
                        WARNING,
                        "ribbonPointCount",
                        "use 2, or 4 or more",
                        LINKER,
                        STRAIGHT,
                        RIBBONS,
                        EMITTER + "ribbonConfiguration/ribbonPointCount = 3"));
    }

    private static Stream<Fault> storage() {
        return Stream.of(
                fault(
                        "ribbons for 1,000 particles",
                        WARNING,
                        entryWith("poolId"),
                        "a few hundred particles",
                        LINKER,
                        STRAIGHT,
                        RIBBONS,
                        PATTERN + "{type: 'ConstantRate', rate: 500}"),
                fault(
                        "ribbons for 10,000 particles",
                        ERROR,
                        entryWith("poolId"),
                        "a few hundred particles",
                        LINKER,
                        STRAIGHT,
                        RIBBONS,
                        SPAWNER + "maximumParticleLifetime = 334"),
                fault(
                        "more ribbons than reserved",
                        ERROR,
                        "ribbonConfiguration",
                        "raise maximumParticleLifetime",
                        LINKER,
                        STRAIGHT,
                        RIBBONS,
                        SPAWNER + "maximumParticleLifetime = 0.05"),
                fault(
                        "ribbons from a spawn trigger",
                        ERROR,
                        "spawnEmitterSpawnContext",
                        "use a death or periodic trigger",
                        LINKER,
                        STRAIGHT,
                        RIBBONS,
                        EMITTER
                                + "spawnTriggerDescriptor = {spawnEmitterSpawnContext: {emitterDescriptorId: 0,"
                                + " timeRange: {duration: 0.1}}}"),
                fault(
                        "memory kept by triggers",
                        WARNING,
                        entryWith("poolId"),
                        "set maximumParticleLifetime to 0",
                        EMITTER
                                + "spawnTriggerDescriptor = {deathEmitterSpawnContext: {emitterDescriptorId: 0,"
                                + " timeRange: {duration: 0.1}}}"),
                fault(
                        "a burst of billions",
                        ERROR,
                        entryWith("emitterSpawnContexts"),
                        "lower a rate, a count",
                        PATTERN + "{type: 'SingleBurst', count: 4000000000}"),
                fault(
                        "endless recursion",
                        ERROR,
                        entryWith("emitterSpawnContexts"),
                        "a trigger's depth",
                        BURST,
                        EMITTER
                                + "spawnTriggerDescriptor = {maximumRecursionDepth: 1000, spawnEmitterSpawnContext:"
                                + " {emitterDescriptorId: 0}}"),
                fault(
                        "empty gradient",
                        ERROR,
                        "colorGradient",
                        "add a colour",
                        EMITTER
                                + "trailConfiguration = {pathConfiguration: {colorGradient: [], appendParticleColor:"
                                + " false}}"),
                fault(
                        "Bezier of no points",
                        ERROR,
                        "pointsPerSegment",
                        "Confetti",
                        "assets/motionBehaviors = [{id: 0, type: 'Path', interpolator: {type: 'Bezier',"
                                + " pointsPerSegment: 0}}]",
                        EMITTER + "motionBehaviorIds = [0]"));
    }

    private static Stream<Fault> drawing() {
        return Stream.of(
                fault(
                        "a mesh among billboards",
                        ERROR,
                        "poolId",
                        "a pool of its own",
                        BURST,
                        MODEL,
                        MODEL_LISTED,
                        "assets/particleEmitterDescriptors = [{id: 0, particleSpawnerId: 0, emissionPatternId: 0},"
                                + " {id: 1, particleSpawnerId: 0, emissionPatternId: 0, renderConfiguration: "
                                + AS_MESH + "}]",
                        "assets/particleEffectDescriptors/0/emitterSpawnContexts = [{emitterDescriptorId: 0},"
                                + " {emitterDescriptorId: 1}]"),
                fault(
                        "two sprite sheets",
                        WARNING,
                        entryWith("imageId"),
                        "pack the sprites into one sheet",
                        IMAGE,
                        LISTED,
                        SPRITE,
                        "assets/spriteSheetDescriptors = [{id: 0, imageId: 0}, {id: 1, imageId: 0}]"),
                fault(
                        "a growing number of meshes",
                        ERROR,
                        "renderConfiguration",
                        "open with a burst",
                        MODEL,
                        MODEL_LISTED,
                        MESH),
                fault(
                        "a sprite without alpha",
                        ERROR,
                        "rgb.ppm",
                        "is not RGBA",
                        LISTED,
                        "assets/images = [{id: 0, path: 'rgb.ppm'}]"),
                fault(
                        "not named .png",
                        WARNING,
                        "rgba.PNG2",
                        "upside down",
                        LISTED,
                        "assets/images = [{id: 0, path: 'rgba.PNG2'}]"),
                fault(
                        "a skewed mesh image",
                        WARNING,
                        "rgb.ppm",
                        "multiple of 4",
                        "meshRendererImageIds = [0]",
                        "assets/images = [{id: 0, path: 'rgb.ppm'}]"));
    }

    private static Fault fault(String name, Severity severity, String line, String words, String... changes) {
        return new Fault(name, severity, line, words, TestEffects.confetti(changes));
    }

    private static Fault typo(String name, String right, String wrong, String words) {
        return typo(name, right, wrong, wrong, words);
    }

    private static Fault typo(String name, String right, String wrong, String line, String words) {
        return new Fault(name, ERROR, line, words, TestEffects.confetti().replaceFirst(Pattern.quote(right), wrong));
    }

    private static Fault dangling(String owner, String key, String id) {
        return fault(
                "undefined " + owner + key, ERROR, "\"" + key + "\": " + id, "define it", owner + key + " = " + id);
    }

    /** The start of asset 0, told from those of other lists by its first key. */
    private static String entryWith(String key) {
        return "{\"id\": 0, \"" + key + "\"";
    }

    private static String[] force(String keys) {
        return new String[] {"assets/forceFields = [{id: 0, " + keys + "}]", EMITTER + "forceFieldIds = [0]"};
    }
}

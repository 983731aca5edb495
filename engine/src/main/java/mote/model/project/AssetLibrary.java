package mote.model.project;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.Field;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.ValueType;
import mote.model.collision.Collider;
import mote.spi.EmissionPattern;
import mote.spi.Linker;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.RibbonGenerator;
import mote.spi.VisualBehavior;

/** The asset lists. Each field's label is what one of its entries is called. */
public record AssetLibrary(
        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Force", help = "Forces that accelerate particles and emitters.")
        List<Asset<Force>> forceFields,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Motion", help = "Offsets to where particles and emitters are shown.")
        List<Asset<MotionBehavior>> motionBehaviors,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Appearance", help = "Changes to particles' colour and size.")
        List<Asset<VisualBehavior>> visualBehaviors,

        @MoteOnly @Property(label = "Collider", help = "Shapes that particles collide with.")
        List<Asset<Collider>> colliders,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Spawner", help = "The initial values of new particles.")
        List<Asset<Spawner>> particleSpawners,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Emission", help = "When particles are spawned.")
        List<Asset<EmissionPattern>> emissionPatterns,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Linker", help = "Which particles ribbons join.")
        List<Asset<Linker>> particleLinkers,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Ribbon shape", help = "The shapes of ribbons.")
        List<Asset<RibbonGenerator>> ribbonGenerators,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY) @Property(label = "Image", help = "Image files.")
        List<Asset<FileRef>> images,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY) @Property(label = "Model", help = "Model files.")
        List<Asset<FileRef>> models,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Sprite sheet", help = "Images cut into frames.")
        List<Asset<SpriteSheet>> spriteSheetDescriptors,

        @MoteOnly @Property(label = "Material", help = "Operations on textures, such as scrolling and dissolving.")
        List<Asset<Material>> materials,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Effect", help = "The effects that a game can play.")
        List<Asset<Effect>> particleEffectDescriptors,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @Property(label = "Emitter", help = "The emitters that effects and triggers start.")
        List<Asset<Emitter>> particleEmitterDescriptors,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(label = "Sound", help = "WAV files, which markers name.")
        List<Asset<FileRef>> sounds,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(
                label = "Stage model",
                help = "The characters and props that effects are previewed with. Exports leave them out.")
        List<Asset<StageModel>> stageModels,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(
                label = "Scenario",
                help = "What the game will do with the effects, for previews and bakes. Exports leave them out.")
        List<Asset<Scenario>> scenarios) {

    public static final String FORCES = "forceFields";
    public static final String MOTIONS = "motionBehaviors";
    public static final String VISUALS = "visualBehaviors";
    public static final String COLLIDERS = "colliders";
    public static final String SPAWNERS = "particleSpawners";
    public static final String PATTERNS = "emissionPatterns";
    public static final String LINKERS = "particleLinkers";
    public static final String RIBBON_GENERATORS = "ribbonGenerators";
    public static final String IMAGES = "images";
    public static final String MODELS = "models";
    public static final String SPRITE_SHEETS = "spriteSheetDescriptors";
    public static final String MATERIALS = "materials";
    public static final String EFFECTS = "particleEffectDescriptors";
    public static final String EMITTERS = "particleEmitterDescriptors";
    public static final String SOUNDS = "sounds";
    public static final String STAGE_MODELS = "stageModels";
    public static final String SCENARIOS = "scenarios";

    /** Returns the path of a list in a {@link Project}. */
    public static JsonPath addressOf(String list) {
        return JsonPath.ROOT.then("assets").then(list);
    }

    /** Returns the field of the list with this key. */
    public static Field field(String list) {
        return ValueType.Struct.of(AssetLibrary.class).fields().stream()
                .filter(field -> field.key().equals(list))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no asset list is called " + list));
    }

    @SuppressWarnings("unchecked") // Every component is such a list.
    public List<Asset<?>> list(String key) {
        return (List<Asset<?>>) Objects.requireNonNull(field(key).get(this));
    }

    /** Returns the path of the asset with an id, or a path past the end of the list if there is none. */
    public JsonPath addressOf(String list, int id) {
        int index = Asset.indexOf(list(list), id);
        return addressOf(list).then(index < 0 ? list(list).size() : index);
    }

    /** The images, the models and the sounds. */
    public List<FileRef> files() {
        return Stream.of(images, models, sounds)
                .flatMap(List::stream)
                .map(Asset::value)
                .toList();
    }

    /** The effect with this name or, failing that, this id. */
    public Optional<Asset<Effect>> effect(String nameOrId) {
        Collection<Asset<Effect>> effects =
                Asset.byId(particleEffectDescriptors).values();
        return Stream.concat(
                        effects.stream().filter(effect -> effect.name().equals(nameOrId)),
                        effects.stream()
                                .filter(effect ->
                                        Integer.toUnsignedString(effect.id()).equals(nameOrId)))
                .findFirst();
    }
}

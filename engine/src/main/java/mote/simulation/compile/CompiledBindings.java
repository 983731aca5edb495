package mote.simulation.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.parameter.BoundProperty;
import mote.model.parameter.ParameterBinder;
import mote.model.parameter.ValueTable;
import mote.model.project.AssetId;
import mote.model.project.Parameter;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * How what a game sets reaches what kernels read. The <i>inputs</i> are the project's parameters, followed by the other
 * names that modules ask for. The <i>slots</i> are the bound properties, followed by the providers; a slot's index is
 * its handle. It changes only while its project is first compiled.
 */
final class CompiledBindings {
    private final List<Parameter> parameters;
    private final List<BoundProperty> properties;
    private final List<String> inputs = new ArrayList<>();
    private final Map<String, Integer> inputIndices = new HashMap<>();
    private final List<String> providers = new ArrayList<>();
    private AssetUsage usage = AssetUsage.NONE;

    /** The slots whose values are compiled in, so that changing one needs a variant. */
    private int[] compiledIn = {};

    CompiledBindings(Project project) {
        parameters = project.parameters();
        properties = ParameterBinder.resolve(project);
        parameters.forEach(parameter -> addInput(parameter.name()));
    }

    /** Ends the first compilation, which has shown which properties are read live and which are not used at all. */
    void finish(ClaimTable claims, Project project, List<CompiledEmitter> emitters, List<CompiledLaunch> launches) {
        if (!properties.isEmpty()) {
            usage = AssetUsage.of(project, emitters, launches);
            compiledIn = IntStream.range(0, properties.size())
                    .filter(slot -> usage.all().contains(assetOf(slot)))
                    .filter(slot -> !claims.isLive(slot) || usage.inShaders().contains(assetOf(slot)))
                    .toArray();
        }
    }

    List<BoundProperty> properties() {
        return properties;
    }

    AssetUsage usage() {
        return usage;
    }

    /** Returns the handle of a provider, which is added if it is new. */
    int provider(String name) {
        if (!providers.contains(name)) {
            providers.add(name);
            if (!inputIndices.containsKey(name)) {
                addInput(name);
            }
        }
        return properties.size() + providers.indexOf(name);
    }

    List<String> providers() {
        return List.copyOf(providers);
    }

    /** Returns the index of the input with a name, or −1. */
    int inputIndex(String name) {
        Integer index = inputIndices.get(name);
        return index == null ? -1 : index;
    }

    String inputName(int input) {
        return inputs.get(input);
    }

    /** Returns null for an input that is only a provider. */
    @Nullable
    Parameter parameter(int input) {
        return input < parameters.size() ? parameters.get(input) : null;
    }

    ValueTable defaultInputs() {
        return ValueTable.defaultsOf(parameters, inputs.size());
    }

    int slotCount() {
        return properties.size() + providers.size();
    }

    /** Returns the name of the first parameter that a property is bound to. */
    String sourceOf(int slot) {
        return properties.get(slot).firstParameter();
    }

    /** Returns, for each slot, the name of an input that it follows. */
    List<String> slotSources() {
        return Stream.concat(properties.stream().map(BoundProperty::firstParameter), providers.stream())
                .toList();
    }

    ValueTable defaultSlots() {
        ValueTable slots = new ValueTable(slotCount());
        evaluate(defaultInputs(), slots);
        return slots;
    }

    /** Fills the slots from the inputs. Allocates nothing. */
    void evaluate(ValueTable inputValues, ValueTable slots) {
        for (int slot = 0; slot < properties.size(); slot++) {
            properties.get(slot).evaluate(inputValues, slots, slot);
        }
        for (int i = 0; i < providers.size(); i++) {
            slots.copyRow(properties.size() + i, inputValues, inputIndex(providers.get(i)));
        }
    }

    /** Whether two tables of slots compile to the same thing. */
    boolean compileAlike(ValueTable slots, ValueTable others) {
        for (int slot : compiledIn) {
            if (!slots.agreesWith(others, slot)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the assets that two tables of slots compile differently. */
    Set<AssetId> changedAssets(ValueTable before, ValueTable after) {
        return changedSlots(before, after).mapToObj(this::assetOf).collect(Collectors.toSet());
    }

    /** Returns the file's project with the defaults in all of its bound properties. */
    Project bindDefaults(Project project) {
        return bind(project, defaultSlots(), IntStream.range(0, properties.size()));
    }

    /** Returns a bound project with other values in the properties that are compiled in. */
    Project rebind(Project project, ValueTable before, ValueTable after) {
        return bind(project, after, changedSlots(before, after));
    }

    private IntStream changedSlots(ValueTable before, ValueTable after) {
        return IntStream.of(compiledIn).filter(slot -> !before.agreesWith(after, slot));
    }

    private AssetId assetOf(int slot) {
        return properties.get(slot).asset();
    }

    private Project bind(Project project, ValueTable slots, IntStream chosen) {
        Project bound = project;
        for (int slot : chosen.toArray()) {
            BoundProperty property = properties.get(slot);
            bound = ParameterBinder.nodeAt(property.address(), bound)
                    .replace(property.valueIn(slots, slot), Project.class);
        }
        return bound;
    }

    private void addInput(String name) {
        inputIndices.putIfAbsent(name, inputs.size());
        inputs.add(name);
    }
}

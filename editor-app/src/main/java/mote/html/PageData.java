package mote.html;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.bake.EffectDuration;
import mote.base.cache.TableCache;
import mote.base.json.Json;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.interop.export.PreparedExport;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.model.project.SimulationMode;
import mote.render.element.Viewpoint;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.EffectContents;
import mote.spi.Vec3;

/** What a page's script needs to know of an export. {@code players/web/page/page-data.ts} has its types. */
final class PageData {
    private PageData() {}

    static Json of(PreparedExport export, Map<String, byte[]> files) {
        Project project = export.project();
        CompiledProject compiled = new CompiledProject(project, export.assets(), new TableCache());
        Map<String, Json> encoded = new LinkedHashMap<>();
        files.forEach((path, bytes) ->
                encoded.put(path, new Json.Text(Base64.getEncoder().encodeToString(bytes))));
        return Json.Members.EMPTY
                .with(
                        "effects",
                        list(Asset.byId(project.assets().particleEffectDescriptors()).values().stream()
                                .map(effect -> effect(effect, compiled))))
                .with(
                        "parameters",
                        list(project.parameters().stream()
                                .map(Parameter::name)
                                .distinct()
                                .flatMap(name -> project.parameter(name).stream())
                                .map(PageData::parameter)))
                .with("view", view(project))
                .with("needsFraming", Json.of(project.camera() == null && project.plane() == null))
                .with(
                        "fallsBackToCpu",
                        Json.of(compiled.moteEmitters().stream()
                                .anyMatch(emitter -> emitter.gpuProgram().requestedMode() != SimulationMode.CPU)))
                .with("files", new Json.Members(encoded));
    }

    private static Json effect(Asset<Effect> effect, CompiledProject compiled) {
        EffectDuration duration = EffectDuration.of(compiled, effect.id());
        String id = Integer.toUnsignedString(effect.id());
        // Effects may share a name, and one's name may be another's id.
        boolean isFoundById =
                compiled.project().assets().effect(id).orElseThrow().id() == effect.id();
        List<String> triggers = EffectContents.of(compiled.effect(effect.id()).orElseThrow(), compiled)
                .triggers();
        return Json.Members.EMPTY
                .with("key", new Json.Text(isFoundById ? id : effect.name()))
                .with("name", new Json.Text(effect.name().isBlank() ? "Effect " + id : effect.name()))
                .with("duration", Json.Numeral.of((float) duration.seconds()))
                .with("isEndless", Json.of(duration.isEndless()))
                .with("triggers", list(triggers.stream().map(Json.Text::new)));
    }

    private static Json view(Project project) {
        Viewpoint viewpoint = Viewpoint.of(project);
        return Json.Members.EMPTY
                .with("eye", point(viewpoint.position()))
                .with("target", point(viewpoint.target()))
                .with("fieldOfView", Json.Numeral.of(viewpoint.fieldOfView()))
                .with(
                        "pixelsPerMetre",
                        Json.Numeral.of(
                                project.plane() == null ? 0 : project.plane().scale()));
    }

    private static Json parameter(Parameter parameter) {
        Json.Members described = switch (parameter) {
            case Parameter.Amount amount -> number(amount);
            case Parameter.Vector _ -> control("vector", numbers(parameter.components()));
            case Parameter.Tint _ -> control("color", numbers(parameter.components()));
            case Parameter.GradientValue(String _, Gradient gradient) ->
                keyed(
                        "gradient",
                        Stream.concat(
                                gradient.colors().stream().map(Gradient.ColorStop::time),
                                gradient.alphas().stream().map(Gradient.AlphaStop::time)),
                        time -> numbers(AttributeTypes.COLOR.pack(gradient.colorAt(time))));
            case Parameter.CurveValue(String _, Curve curve) ->
                keyed(
                        "curve",
                        curve.keys().stream().map(Curve.Key::time),
                        time -> Json.Numeral.of(Curve.valueAt(Curve.sorted(curve.keys()), time)));
        };
        return described.with("name", new Json.Text(parameter.name()));
    }

    /** Without a range, its slider runs from 0 to twice the default, as in the editor. */
    private static Json.Members number(Parameter.Amount amount) {
        float far =
                amount.value() == 0 ? 1 : (float) Math.clamp(2.0 * amount.value(), -Float.MAX_VALUE, Float.MAX_VALUE);
        boolean hasRange = amount.range() != null;
        return control("number", Json.Numeral.of(amount.clamp(amount.value())))
                .with("minimum", Json.Numeral.of(hasRange ? amount.clamp(-Float.MAX_VALUE) : Math.min(far, 0)))
                .with("maximum", Json.Numeral.of(hasRange ? amount.clamp(Float.MAX_VALUE) : Math.max(far, 0)));
    }

    private static Json.Members keyed(String kind, Stream<Float> keyTimes, Function<Float, Json> valueAt) {
        List<Float> found =
                keyTimes.map(FloatMath::saturate).distinct().sorted().toList();
        List<Float> times = found.isEmpty() ? List.of(0f) : found;
        return control(kind, list(times.stream().map(valueAt)))
                .with("times", list(times.stream().map(time -> Json.Numeral.of(time.floatValue()))));
    }

    private static Json.Members control(String kind, Json value) {
        return Json.Members.EMPTY.with("kind", new Json.Text(kind)).with("value", value);
    }

    private static Json point(Vec3 point) {
        return Json.Members.EMPTY
                .with("x", Json.Numeral.of(point.x()))
                .with("y", Json.Numeral.of(point.y()))
                .with("z", Json.Numeral.of(point.z()));
    }

    private static Json numbers(float[] values) {
        return list(IntStream.range(0, values.length).mapToObj(i -> Json.Numeral.of(values[i])));
    }

    private static Json list(Stream<? extends Json> items) {
        return new Json.Items(items.map(Json.class::cast).toList());
    }
}

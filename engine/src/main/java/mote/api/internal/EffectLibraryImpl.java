package mote.api.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.base.cache.TableCache;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Schema;
import mote.model.asset.AssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.LoadedAssets;
import mote.model.format.Diagnostic;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.compile.CompiledProject;
import mote.validation.Validator;

/** A project that has been loaded and validated. */
public record EffectLibraryImpl(
        Schema schema, Project project, LoadedAssets assets, List<String> warnings, LibrarySource source)
        implements EffectLibrary {
    /** The engine has no image decoder of its own, and finds the renderer's if that is there. */
    private static final ImageDecoder NO_IMAGES = bytes -> {
        throw new IOException("the engine alone decodes no images");
    };

    public static ModuleCatalog installedCatalog() {
        return ModuleCatalog.load(Thread.currentThread().getContextClassLoader());
    }

    static ImageDecoder imageDecoder() {
        return ServiceLoader.load(ImageDecoder.class).findFirst().orElse(NO_IMAGES);
    }

    /** For a library that comes from no file. Its paths are relative to the working directory. */
    public static EffectLibraryImpl built(ModuleCatalog catalog, ParsedProject parsed) throws LoadException {
        LoadedAssets assets = new AssetLoader(imageDecoder()).load(parsed.project(), Path.of(""));
        return of(catalog, parsed, assets, imageDecoder(), new LibrarySource.Fixed(new Object()));
    }

    static EffectLibraryImpl of(
            ModuleCatalog catalog,
            ParsedProject parsed,
            LoadedAssets assets,
            ImageDecoder decoder,
            LibrarySource source)
            throws LoadException {
        boolean decodesImages = !decoder.equals(NO_IMAGES);
        List<Problem> problems = new ArrayList<>(parsed.problems());
        if (!parsed.isDamaged()) {
            new Validator(catalog.schema())
                    .check(parsed.project(), assets).stream()
                            .filter(problem -> decodesImages
                                    || !problem.address().startsWith(AssetLibrary.addressOf(AssetLibrary.IMAGES)))
                            .forEach(problems::add);
        }
        List<Diagnostic> diagnostics = parsed.diagnose(problems, TargetRuntime.MOTE);
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new LoadException(diagnostics.stream()
                    .filter(Diagnostic::isError)
                    .map(Diagnostic::toString)
                    .collect(Collectors.joining("\n")));
        }
        List<String> warnings = Stream.concat(
                        catalog.failures().stream(), diagnostics.stream().map(Diagnostic::toString))
                .toList();
        return new EffectLibraryImpl(catalog.schema(), parsed.project(), assets, warnings, source);
    }

    /** Returns a value that is equal for two loads of the same file or path. Each built library has its own. */
    public Object origin() {
        return source.origin();
    }

    @Override
    public Map<String, List<Float>> parameters() {
        Map<String, List<Float>> defaults = new LinkedHashMap<>();
        for (Parameter parameter : project.parameters()) {
            float[] components = parameter.components();
            defaults.putIfAbsent(
                    parameter.name(),
                    IntStream.range(0, components.length)
                            .mapToObj(component -> components[component])
                            .toList());
        }
        new CompiledProject(project, assets, new TableCache())
                .parameters()
                .forEach(provider -> defaults.putIfAbsent(provider, List.of(0f, 0f, 0f)));
        defaults.values().removeIf(List::isEmpty);
        return Collections.unmodifiableMap(defaults);
    }

    @Override
    public Optional<EffectLibrary> reloadIfChanged() throws EffectException {
        return source.reloadIfChanged();
    }

    @Override
    public List<String> effects() {
        return Asset.byId(project.assets().particleEffectDescriptors()).values().stream()
                .map(Asset::nameOrId)
                .toList();
    }

    @Override
    public ParticleSystem newSystem() {
        return newSystem(1);
    }

    @Override
    public ParticleSystem newSystem(int threads) {
        return new ParticleSystemImpl(this, (int) ArgumentChecks.aboveZero(threads, "the number of threads"));
    }

    @Override
    public String toJson() {
        return new ProjectFormat(schema).write(project);
    }

    EffectLibraryImpl withSource(LibrarySource other) {
        return new EffectLibraryImpl(schema, project, assets, warnings, other);
    }
}

package mote.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.asset.ImageCodec;
import mote.asset.Pixels;
import mote.catalog.Catalog;
import mote.format.Diagnostic;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.problem.Player;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Schema;
import mote.validation.Validator;

/** A project that has been read and found playable. */
record LoadedLibrary(Schema schema, Project project, Assets assets, List<String> warnings) implements EffectLibrary {
    /** The engine has no image decoder of its own. */
    private static final ImageCodec NO_IMAGES = new ImageCodec() {
        @Override
        public Pixels decode(byte[] file) throws IOException {
            throw new IOException("the engine alone decodes no images");
        }

        @Override
        public byte[] encodePng(Pixels pixels) throws IOException {
            throw new IOException("the engine alone encodes no images");
        }
    };

    static Catalog installedCatalog() {
        return Catalog.load(Thread.currentThread().getContextClassLoader());
    }

    static LoadedLibrary read(Path file) throws EffectException {
        Catalog catalog = installedCatalog();
        try {
            return of(
                    catalog,
                    new ProjectFormat(catalog.schema()).read(file),
                    Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (UnreadableException e) {
            throw new EffectException(e.diagnostic().toString());
        }
    }

    static LoadedLibrary of(Catalog catalog, ProjectSource source, Path folder) throws EffectException {
        Assets assets = new AssetLoader(NO_IMAGES).load(source.project(), folder);
        List<Problem> problems = new ArrayList<>(source.problems());
        if (!source.isDamaged()) {
            new Validator(catalog.schema())
                    .check(source.project(), assets).stream()
                            .filter(problem -> !problem.address().startsWith(Library.addressOf(Library.IMAGES)))
                            .forEach(problems::add);
        }
        List<Diagnostic> diagnostics = source.diagnose(problems, Player.MOTE);
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new EffectException(diagnostics.stream()
                    .filter(Diagnostic::isError)
                    .map(Diagnostic::toString)
                    .collect(Collectors.joining("\n")));
        }
        List<String> warnings = Stream.concat(
                        catalog.failures().stream(), diagnostics.stream().map(Diagnostic::toString))
                .toList();
        return new LoadedLibrary(catalog.schema(), source.project(), assets, warnings);
    }

    @Override
    public List<String> effects() {
        return Asset.byId(project.assets().particleEffectDescriptors()).values().stream()
                .map(Asset::nameOrId)
                .toList();
    }

    @Override
    public ParticleSystem newSystem() {
        return new RunningSystem(project, assets);
    }

    @Override
    public String toJson() {
        return new ProjectFormat(schema).write(project);
    }
}

package mote.editor.panel.graph;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.MaterialEdits;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.CurveOrGradientRef;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.material.MaterialGraph;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.render.build.MaterialPreview;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;

/** The graph of the selected emitter's material. */
public final class MaterialPanel extends BorderPane {
    /** Where an emitter refers to materials, by what they draw. */
    private static final List<Slot> SLOTS = List.of(
            new Slot("Particles", "shading/materialId"),
            new Slot("Trail", "trailConfiguration/pathConfiguration/materialId"),
            new Slot("Ribbons", "ribbonConfiguration/pathConfiguration/materialId"));

    private final EditorContext context;
    private final MaterialController controller;
    private final NodeCanvas<Integer> canvas;
    private final NodeThumbnails thumbnails;
    private final DoubleProperty life = new SimpleDoubleProperty(0.3);
    private final DropDown slotPicker = new DropDown(this::slotItems);
    private final Label message = Widgets.label("", "muted");
    private final Button create = new Button();
    private final VBox cover = Widgets.styled(new VBox(message, create), "empty-state");
    private Slot slot = SLOTS.getFirst();

    /** What the thumbnails were last asked for. */
    private List<Object> previewed = List.of();

    private record Slot(String label, String path) {}

    /** @param enlarge gives the panel more room, or takes it back */
    public MaterialPanel(EditorContext context, Runnable enlarge) {
        this.context = context;
        controller = new MaterialController(context.document(), context.selection(), this::refuse, this::showChoices);
        canvas = new NodeCanvas<>(
                controller,
                this::paint,
                controller::press,
                pointer -> controller.portAt(pointer).isPresent() ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        thumbnails = new NodeThumbnails(context.tasks(), canvas::repaint);
        MaterialRenderDialog dialog = new MaterialRenderDialog(context);
        HBox edits = Widgets.toolbar(
                CanvasPanelControls.textButton(
                        Material2AL.ADD, "Node", "Add a node  (Shift+A, or double-click)", this::offerNodes),
                CanvasPanelControls.textButton(
                        Material2AL.ACCOUNT_TREE, "Arrange", "Lay out the nodes automatically", this::arrange),
                CanvasPanelControls.textButton(
                        Material2AL.IMAGE,
                        "Render…",
                        "Render it to an image or a flipbook",
                        () -> dialog.open(
                                previews().apply(material().orElseThrow()), (float) life.get(), spriteUser())),
                CanvasPanelControls.captioned(
                        "Age", MaterialRenderDialog.field("age", life, NumberFieldSpec.ANY.within(0, 1))));
        edits.disableProperty().bind(cover.visibleProperty());
        setTop(new PanelToolbar(
                edits, slotPicker, canvas.viewTools(enlarge, "Click a node: edit it in the inspector")));
        setCenter(new StackPane(canvas, cover));
        getStyleClass().addAll("graph", "material-graph", "canvas-panel");
        create.setOnAction(_ -> createGraph());
        listen();
    }

    MaterialController controller() {
        return controller;
    }

    /** Shows the material that holds a path, if the selected emitter uses that. */
    public void showMaterialAt(JsonPath property) {
        Optional<AssetKey> wanted =
                AssetKey.containing(property, context.document().project());
        slot = SLOTS.stream()
                .filter(each ->
                        referenceIn(each).flatMap(AssetKey::referredToBy).equals(wanted))
                .findFirst()
                .orElse(slot);
        refresh();
    }

    private void listen() {
        MouseDragHandler input = canvas.input();
        input.setContextMenu(this::menu);
        input.key(this::offerNodes, "Shift+A");
        input.key(controller::copy, "Shortcut+C");
        input.key(controller::paste, "Shortcut+V");
        input.key(controller::duplicate, "Shortcut+D");
        input.key(
                () -> {
                    controller.copy();
                    controller.deleteSelected();
                },
                "Shortcut+X");
        canvas.setOnMouseClicked(click -> {
            PointerState pointer = MouseDragHandler.pointer(click);
            if (click.getClickCount() == 2
                    && click.isStillSincePress()
                    && controller.keyAt(pointer).isEmpty()) {
                controller.offerNodes(pointer, null);
            }
        });
        context.document().whenOpened(canvas::startAutoFrame);
        context.document().projectProperty().subscribe(this::refresh);
        context.document().assets().subscribe(this::refresh);
        context.selection().items().subscribe(this::refresh);
        life.subscribe(_ -> refresh());
    }

    private void refresh() {
        slot = referenceIn(slot).isPresent() ? slot : SLOTS.getFirst();
        slotPicker.show(slot.label(), false);
        Widgets.show(slotPicker, slotItems().size() > 1);
        boolean hasGraph = material().map(Material::graph).isPresent();
        AssetKey before = cover.isVisible() ? null : controller.material();
        controller.show(materialKey().orElse(null));
        cover.setVisible(!hasGraph);
        canvas.refuse(
                hasGraph && !controller.checked().errors().isEmpty()
                        ? "It is drawn white: "
                                + controller.checked().errors().getFirst().message() + "."
                        : "");
        Widgets.show(create, referenceIn(slot).isPresent() || material().isPresent());
        create.setText(material().isPresent() ? "Convert to a graph" : "Create a graph");
        message.setText(
                material().isPresent()
                        ? "This material is made of rows, in the inspector."
                        : create.isVisible() ? "This has no material yet." : "Select an emitter to see its material.");

        if (!controller.material().equals(before)) {
            canvas.startAutoFrame();
        }
        canvas.repaint();
    }

    private void requestThumbnails() {
        MaterialGraph graph = controller.checked().graph();
        List<Object> inputs = List.of(
                graph.nodes().stream()
                        .map(entry -> List.of(entry.id(), entry.node()))
                        .toList(),
                graph.wires(),
                life.get(),
                context.document().assets().get(),
                context.document().project().assets().spriteSheetDescriptors(),
                emitter().map(Emitter::renderConfiguration));
        if (!inputs.equals(previewed)) {
            previewed = inputs;
            thumbnails.request(controller.checked(), previews(), (float) life.get());
        }
    }

    /** The function keeps today's project, so any thread may call it. */
    private Function<Material, MaterialPreview> previews() {
        Project project = context.document().project();
        LoadedAssets assets = context.document().assets().get();
        Emitter user = slot.equals(SLOTS.getFirst()) ? emitter().orElse(null) : null;
        return material -> new MaterialPreview(project, assets, material, user);
    }

    private Optional<AssetKey> emitterKey() {
        return CurveOrGradientRef.moteEmitters(context.document(), context.selection()).reversed().stream()
                .findFirst();
    }

    private Optional<Emitter> emitter() {
        return emitterKey().flatMap(key -> key.in(context.document().project())).map(asset -> (Emitter) asset.value());
    }

    private @Nullable AssetKey spriteUser() {
        return slot.equals(SLOTS.getFirst())
                        && emitter().map(Emitter::renderConfiguration).orElse(null) instanceof RenderMode.Billboard
                ? emitterKey().orElse(null)
                : null;
    }

    private Optional<Node> referenceIn(Slot wanted) {
        return emitterKey()
                .flatMap(key -> key.nodeIn(context.document().root()))
                .flatMap(emitter -> emitter.find(JsonPath.parse(wanted.path())));
    }

    private Optional<AssetKey> materialKey() {
        return context.selection().assets().stream()
                .filter(asset -> asset.list().equals(AssetLibrary.MATERIALS))
                .findFirst()
                .or(() -> referenceIn(slot).flatMap(AssetKey::referredToBy));
    }

    private Optional<Material> material() {
        return materialKey()
                .flatMap(key -> key.in(context.document().project()))
                .map(asset -> (Material) asset.value());
    }

    private List<SearchItem> slotItems() {
        return SLOTS.stream()
                .filter(each -> referenceIn(each).isPresent())
                .map(each -> SearchItem.of(each.label(), () -> {
                            slot = each;
                            refresh();
                        })
                        .currentIf(each.equals(slot)))
                .toList();
    }

    private void createGraph() {
        Optional<AssetKey> existing = materialKey().filter(_ -> material().isPresent());
        Optional<JsonPath> reference = referenceIn(slot).map(Node::address);
        context.document().edit(create.getText(), draft -> {
            AssetCreator creator = new AssetCreator(draft);
            AssetKey material = existing.orElseGet(() -> {
                creator.setEnabled(reference.orElseThrow(), true);
                return AssetKey.referredToBy(draft.node(reference.orElseThrow()))
                        .orElseThrow();
            });
            creator.setEnabled(draft.node(material).child("graph").orElseThrow().address(), true);
        });
    }

    private List<MenuItem> menu(PointerState pointer) {
        Optional<Integer> node = controller.keyAt(pointer);
        if (node.isPresent()) {
            controller.select(controller.selected().contains(node.get()) ? controller.selected() : List.of(node.get()));
            return List.of(
                    Widgets.item("Duplicate", controller::duplicate),
                    Widgets.item("Copy", controller::copy),
                    Widgets.item("Delete", controller::deleteSelected));
        }
        return controller
                .wireAt(pointer)
                .map(wire -> List.of(Widgets.item("Cut the wire", () -> controller.cut(wire))))
                .orElseGet(() -> List.of(
                        Widgets.item("Add a node here…", () -> controller.offerNodes(pointer, null)),
                        Widgets.item("Paste", controller::paste),
                        Widgets.item("Arrange", this::arrange),
                        Widgets.item("Frame all", canvas::frameAll)));
    }

    private void offerNodes() {
        controller.offerNodes(PointerState.at(canvas.getWidth() / 8, canvas.getHeight() / 8), null);
    }

    private void arrange() {
        controller.arrange();
        canvas.frameAll();
    }

    private void refuse(String reason) {
        canvas.refuse(reason);
    }

    private void showChoices(List<SearchItem> items, PointerState pointer) {
        canvas.showChoices(items, pointer);
    }

    private String parametersOf(int node) {
        return MaterialEdits.addressOf(
                        controller.material(), node, context.document().project())
                .flatMap(context.document().root()::find)
                .stream()
                .flatMap(own -> own.children().stream())
                .flatMap(property -> BindingLookup.bindingsWithin(property).stream())
                .map(binding -> BindingLookup.bindingIn(binding).parameter())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** Only a panel that can be seen is painted, and so only that has thumbnails rendered. */
    private void paint(CanvasPen pen) {
        if (!cover.isVisible()) {
            requestThumbnails();
        }
        new MaterialPainter(pen, controller, canvas, thumbnails.images(), this::parametersOf).paint();
    }
}

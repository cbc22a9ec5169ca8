package tidemark.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.ToolProvider;

/**
 * Reads the source with the compiler, and finds every key that can reach the message bundles, with its arguments. A
 * method that passes one of its parameters on as a key is followed back to its callers.
 */
final class MessageUses {
    /** Stands for a part of a key that cannot be worked out. */
    static final String ANY = "*";

    private static final String PARAMETER = "%";

    /** One place in the source, which may choose among several keys. */
    record Use(String place, Set<String> keys, List<String> argumentTypes) {}

    /** How a method makes keys of a parameter. Without argument types of its own, it passes its caller's on. */
    private record Sink(int parameter, Set<String> patterns, List<String> argumentTypes) {}

    private final Trees trees;
    private final List<TreePath> calls = new ArrayList<>();
    private final Map<Element, List<TreePath>> assigned = new HashMap<>();
    private final Map<Element, Set<Sink>> sinks = new HashMap<>();
    private final Set<Use> uses = new LinkedHashSet<>();
    private Element parameter;

    private MessageUses(JavacTask task) throws IOException {
        trees = Trees.instance(task);
        var units = task.parse();
        task.analyze();
        units.forEach(unit -> new Collector().scan(unit, null));
        int known;
        do {
            known = sinks.values().stream().mapToInt(Set::size).sum();
            calls.forEach(this::follow);
        } while (known < sinks.values().stream().mapToInt(Set::size).sum());
    }

    static Set<Use> inSource() throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        try (var files = compiler.getStandardFileManager(null, null, UTF_8);
                Stream<Path> paths = Files.walk(Path.of("src/main/java"))) {
            var sources = files.getJavaFileObjectsFromPaths(
                    paths.filter(Files::isRegularFile).toList());
            return new MessageUses((JavacTask)
                            compiler.getTask(new StringWriter(), files, null, List.of("-proc:none"), null, sources))
                    .uses;
        }
    }

    private void follow(TreePath call) {
        Element method = trees.getElement(call);
        var arguments = call.getLeaf() instanceof NewClassTree made
                ? made.getArguments()
                : ((MethodInvocationTree) call.getLeaf()).getArguments();
        boolean isRoot = (method.getEnclosingElement().getSimpleName() + "." + method)
                .matches("(Message\\.of|Messages\\.say)\\(java.lang.String.*");
        for (Sink sink : isRoot
                ? Set.of(new Sink(0, Set.of(PARAMETER), null))
                : Set.copyOf(sinks.getOrDefault(method, Set.of()))) {
            parameter = null;
            Set<String> values = valuesOf(new TreePath(call, arguments.get(sink.parameter())));
            Set<String> keys = combine(sink.patterns(), values, (pattern, value) -> pattern.replace(PARAMETER, value));
            List<String> types = sink.argumentTypes() != null
                    ? sink.argumentTypes()
                    : arguments.stream()
                            .skip(sink.parameter() + 1)
                            .map(each -> trees.getTypeMirror(new TreePath(call, each))
                                    .toString())
                            .toList();
            boolean passesOn = types.equals(List.of("java.lang.Object[]"));
            if (parameter != null && parameter.getEnclosingElement() instanceof ExecutableElement caller) {
                sinks.computeIfAbsent(caller, unused -> new HashSet<>())
                        .add(new Sink(caller.getParameters().indexOf(parameter), keys, passesOn ? null : types));
            } else if (!passesOn) {
                uses.add(new Use(call.getLeaf().toString(), keys, types));
            }
        }
    }

    private Set<String> valuesOf(TreePath path) {
        Tree tree = path.getLeaf();
        Function<Tree, Set<String>> part = child -> valuesOf(new TreePath(path, child));
        if (tree instanceof LiteralTree literal) {
            return Set.of(literal.getValue().toString());
        } else if (tree instanceof ParenthesizedTree inner) {
            return part.apply(inner.getExpression());
        } else if (tree instanceof BinaryTree sum) {
            return combine(part.apply(sum.getLeftOperand()), part.apply(sum.getRightOperand()), String::concat);
        } else if (tree instanceof ConditionalExpressionTree choice) {
            return union(Stream.of(choice.getTrueExpression(), choice.getFalseExpression())
                    .map(part));
        } else if (tree instanceof SwitchExpressionTree choice) {
            return union(choice.getCases().stream().map(CaseTree::getBody).map(part));
        } else if (tree instanceof MethodInvocationTree call) {
            return call.getMethodSelect().toString().endsWith("name") ? constantsOf(path, call) : Set.of(ANY);
        }
        Element variable = trees.getElement(path);
        if (variable != null && variable.getKind() == ElementKind.PARAMETER) {
            // A lambda's parameter has no callers to follow.
            boolean isOfMethod = variable.getEnclosingElement() instanceof ExecutableElement method
                    && method.getParameters().contains(variable);
            parameter = isOfMethod ? variable : parameter;
            return Set.of(isOfMethod ? PARAMETER : ANY);
        }
        return assigned.containsKey(variable)
                ? union(assigned.get(variable).stream().map(this::valuesOf))
                : Set.of(ANY);
    }

    /** What an enum's {@code name()} can be. */
    private Set<String> constantsOf(TreePath path, MethodInvocationTree call) {
        TypeMirror type = call.getMethodSelect() instanceof MemberSelectTree select
                ? trees.getTypeMirror(new TreePath(path, select.getExpression()))
                : trees.getScope(path).getEnclosingClass().asType();
        Set<String> names = ((DeclaredType) type)
                .asElement().getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(Object::toString)
                        .collect(Collectors.toSet());
        return names.isEmpty() ? Set.of(ANY) : names;
    }

    private static Set<String> combine(Set<String> left, Set<String> right, BiFunction<String, String, String> join) {
        return left.stream()
                .flatMap(one -> right.stream().map(other -> join.apply(one, other)))
                .collect(Collectors.toSet());
    }

    private static Set<String> union(Stream<Set<String>> sets) {
        return sets.flatMap(Set::stream).collect(Collectors.toSet());
    }

    private final class Collector extends TreePathScanner<Void, Void> {
        @Override
        public Void scan(Tree tree, Void unused) {
            TreePath path = tree == null || getCurrentPath() == null ? null : new TreePath(getCurrentPath(), tree);
            if (tree instanceof MethodInvocationTree || tree instanceof NewClassTree) {
                calls.add(path);
            } else if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
                assign(path, new TreePath(path, variable.getInitializer()));
            } else if (tree instanceof AssignmentTree assignment) {
                assign(new TreePath(path, assignment.getVariable()), new TreePath(path, assignment.getExpression()));
            }
            return super.scan(tree, unused);
        }

        private void assign(TreePath variable, TreePath value) {
            assigned.computeIfAbsent(trees.getElement(variable), unused -> new ArrayList<>())
                    .add(value);
        }
    }
}

package tidemark.host.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.flink.shaded.asm9.org.objectweb.asm.ClassReader;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.ClassNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.LdcInsnNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.MethodNode;
import tidemark.console.Console;

/** The compiled classes, as data. */
final class Bytecode {
    private Bytecode() {}

    /** All that can get into {@code core.js}. */
    static List<ClassNode> ofCore() {
        return beside(Console.class, name -> !name.matches("tidemark/host/(?!browser/).*"));
    }

    /** Every text that is written out in the tests of these packages. They hold the untidiest input that we know of. */
    static List<String> textsInTestsOf(String packages) {
        return beside(Bytecode.class, name -> name.matches("tidemark/(" + packages + ")/.*")).stream()
                .flatMap(type -> type.methods.stream())
                .flatMap(Bytecode::textsIn)
                .flatMap(String::lines)
                .filter(line -> line.codePoints().noneMatch(each -> Character.getType(each) == Character.SURROGATE))
                .distinct()
                .toList();
    }

    /** In its code, and in its {@code @ValueSource} or {@code @CsvSource}. */
    private static Stream<String> textsIn(MethodNode method) {
        Stream<Object> inCode = Stream.of(method.instructions.toArray())
                .filter(LdcInsnNode.class::isInstance)
                .map(constant -> ((LdcInsnNode) constant).cst);
        Stream<Object> inAnnotations = Stream.ofNullable(method.visibleAnnotations)
                .flatMap(List::stream)
                .flatMap(annotation -> Stream.ofNullable(annotation.values).flatMap(List::stream))
                .flatMap(value -> value instanceof List<?> items ? items.stream() : Stream.of(value))
                .flatMap(
                        value -> Stream.of(value.toString().split(" +\\| +|\n")).map(String::strip));
        return Stream.concat(inCode, inAnnotations)
                .filter(String.class::isInstance)
                .map(String.class::cast);
    }

    private static List<ClassNode> beside(Class<?> known, Predicate<String> isWanted) {
        try (Stream<Path> files = Files.walk(Path.of(
                known.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            return files.filter(file -> file.toString().endsWith(".class"))
                    .sorted()
                    .map(Bytecode::read)
                    .filter(type -> isWanted.test(type.name))
                    .toList();
        } catch (IOException | URISyntaxException unreadable) {
            throw new AssertionError(unreadable);
        }
    }

    private static ClassNode read(Path file) {
        try {
            var type = new ClassNode();
            new ClassReader(Files.readAllBytes(file)).accept(type, 0);
            return type;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}

package tidemark.host.teavm;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.parsing.ClassRefsRenamer;
import tidemark.host.teavm.regex.Matcher;
import tidemark.host.teavm.regex.Pattern;

/** Runs in the compiler, and is given each class before it is compiled. It puts this package's pieces in their places. */
public final class Patcher implements ClassHolderTransformer {
    private static final Map<String, Class<?>> STAND_INS = Map.of(
            "java.io.FilterWriter", FilterWriter.class,
            "java.util.SplittableRandom", SplittableRandom.class,
            "java.util.StringJoiner", StringJoiner.class,
            "java.util.concurrent.atomic.AtomicReferenceArray", AtomicReferenceArray.class,
            "java.util.concurrent.locks.ReentrantLock", ReentrantLock.class,
            "java.util.regex.Matcher", Matcher.class,
            "java.util.regex.Pattern", Pattern.class);

    private final ClassRefsRenamer renamer = new ClassRefsRenamer(new ReferenceCache(), Patcher::standInFor);
    private final Map<String, List<Method>> patches = Stream.of(
                    BundledTexts.class,
                    TextMethods.class,
                    Utf8Methods.class,
                    NumberMethods.class,
                    CollectionMethods.class,
                    TimeMethods.class,
                    RandomMethods.class)
            .flatMap(holder -> Stream.of(holder.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Supplies.class))
            .sorted(Comparator.comparing(Method::toString))
            .collect(Collectors.groupingBy(
                    method -> method.getAnnotation(Supplies.class).value()));

    @Override
    public void transformClass(ClassHolder target, ClassHolderTransformerContext context) {
        for (Method patch : patches.getOrDefault(target.getName(), List.of())) {
            supply(target, patch, context);
        }
        writeInConstants(target, context);
        boolean isTeaVms =
                target.getName().startsWith("java.") || target.getName().startsWith("org.teavm.");
        if (!isTeaVms || target.getName().equals("java.lang.String")) {
            useStandIns(target);
        }
    }

    /** What only the build knows: the zones and the word edges of its JDK, and the bundled texts. */
    private static void writeInConstants(ClassHolder target, ClassHolderTransformerContext context) {
        Function<MethodDescriptor, ProgramEmitter> bodyOf =
                method -> ProgramEmitter.create(emptied(target, method, true), context.getHierarchy());
        var table = new MethodDescriptor("table", String.class);
        if (target.getName().equals(Zones.class.getName())) {
            bodyOf.apply(table).constant(ZoneTable.ofThisJdk()).returnValue();
        } else if (target.getName().equals(BundledTexts.class.getName())) {
            bodyOf.apply(table).constant(TextTable.ofThisBuild()).returnValue();
        } else if (target.getName().equals("tidemark.host.teavm.regex.Places")) {
            bodyOf.apply(new MethodDescriptor("hasWordsBeyondAscii", boolean.class))
                    .constant("é".matches("\\b.") ? 1 : 0)
                    .returnValue();
        }
    }

    private void useStandIns(ClassHolder target) {
        if (target.getParent() != null) {
            target.setParent(standInFor(target.getParent()));
        }
        for (FieldHolder field : List.copyOf(target.getFields())) {
            target.removeField(field);
            target.addField(renamer.rename(field));
        }
        for (MethodHolder method : List.copyOf(target.getMethods())) {
            target.removeMethod(method);
            target.addMethod(renamer.rename(method));
        }
    }

    private static String standInFor(String name) {
        return STAND_INS.containsKey(name) ? STAND_INS.get(name).getName() : name;
    }

    private static void supply(ClassHolder target, Method patch, ClassHolderTransformerContext context) {
        boolean isStatic = patch.getAnnotation(Supplies.class).isStatic();
        ValueType[] signature = Stream.concat(Stream.of(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        var descriptor = new MethodDescriptor(
                patch.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
        ProgramEmitter body = ProgramEmitter.create(emptied(target, descriptor, isStatic), context.getHierarchy());

        // Variable 0 is kept for `this` even in a static method.
        var arguments = new ValueEmitter[patch.getParameterCount()];
        Arrays.setAll(arguments, at -> body.var(isStatic ? at + 1 : at, signature[at]));
        ValueEmitter result = body.invoke(
                new MethodReference(patch.getDeclaringClass().getName(), patch.getName(), signature), arguments);
        if (patch.getReturnType() == void.class) {
            body.exit();
        } else {
            result.returnValue();
        }
    }

    /** A new method with no body yet, in the place of any that the class had. */
    private static MethodHolder emptied(ClassHolder target, MethodDescriptor descriptor, boolean isStatic) {
        MethodHolder old = target.getMethod(descriptor);
        if (old != null) {
            target.removeMethod(old);
        }
        var method = new MethodHolder(descriptor);
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        target.addMethod(method);
        return method;
    }
}

package tidemark.host.teavm;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Runs in the compiler. It puts each method that {@link Supplies} one into its class, and fills in the table of zones. */
public final class Patcher implements ClassHolderTransformer {
    private final Map<String, List<Method>> patches = Stream.of(
                    TextMethods.class, CollectionMethods.class, TimeMethods.class, RandomMethods.class)
            .flatMap(holder -> Stream.of(holder.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Supplies.class))
            .sorted(Comparator.comparing(Method::toString))
            .collect(Collectors.groupingBy(method -> method.getAnnotation(Supplies.class).value()));

    @Override
    public void transformClass(ClassHolder target, ClassHolderTransformerContext context) {
        for (Method patch : patches.getOrDefault(target.getName(), List.of())) {
            supply(target, patch, context);
        }
        if (target.getName().equals(Zones.class.getName())) {
            MethodHolder table = emptied(target, new MethodDescriptor("table", String.class), true);
            ProgramEmitter.create(table, context.getHierarchy()).constant(ZoneTable.ofThisJdk()).returnValue();
        }
    }

    private static void supply(ClassHolder target, Method patch, ClassHolderTransformerContext context) {
        boolean isStatic = patch.getAnnotation(Supplies.class).isStatic();
        ValueType[] signature = Stream.concat(Stream.of(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        var descriptor = new MethodDescriptor(patch.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
        ProgramEmitter body = ProgramEmitter.create(emptied(target, descriptor, isStatic), context.getHierarchy());

        // Variable 0 is kept for `this` even in a static method.
        var arguments = new ValueEmitter[patch.getParameterCount()];
        Arrays.setAll(arguments, at -> body.var(isStatic ? at + 1 : at, signature[at]));
        ValueEmitter result = body.invoke(new MethodReference(patch.getDeclaringClass().getName(), patch.getName(), signature), arguments);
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

package tidemark.host.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.shaded.asm9.org.objectweb.asm.ClassWriter;
import org.apache.flink.shaded.asm9.org.objectweb.asm.Handle;
import org.apache.flink.shaded.asm9.org.objectweb.asm.Opcodes;
import org.apache.flink.shaded.asm9.org.objectweb.asm.Type;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.AbstractInsnNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.ClassNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.InsnList;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.InsnNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.LdcInsnNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.MethodInsnNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.MethodNode;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.analysis.Analyzer;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.analysis.AnalyzerException;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.analysis.Frame;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.apache.flink.shaded.asm9.org.objectweb.asm.tree.analysis.SourceValue;
import tidemark.host.browser.BrowserConsole;
import tidemark.text.Json;
import tidemark.text.Language;

/**
 * Finds every pattern of the core, from each call in its bytecode that takes one. A constant is read off. For one that is
 * computed, a copy of the core is run in which the call reports it, and some line must reach that call.
 */
public final class CorePatterns extends ClassLoader {
    private static final String TAKES_A_PATTERN =
            "java/lang/String.(matches|split.*|replaceAll|replaceFirst)|java/util/regex/Pattern.(compile|matches)";

    private final Map<String, byte[]> copies = new HashMap<>();
    private final Set<String> patterns = new TreeSet<>();
    private final Set<String> unreached = new TreeSet<>();

    private CorePatterns() {
        super(CorePatterns.class.getClassLoader());
    }

    static Set<String> reachedBy(List<String> pastes) throws ReflectiveOperationException, AnalyzerException {
        var core = new CorePatterns();
        for (ClassNode type : Bytecode.ofCore()) {
            core.copy(type);
        }
        for (String name : core.copies.keySet()) {
            Class.forName(name, true, core);
        }
        Object console =
                core.loadClass(BrowserConsole.class.getName()).getConstructor().newInstance();
        var handle = console.getClass().getMethod("handle", String.class);
        for (String text : pastes) {
            handle.invoke(
                    console,
                    Transcript.start(Language.EN, "UTC")
                            .and("files", Json.of("own.txt", text))
                            .toString());
            handle.invoke(console, Transcript.request("type", text).toString());
            handle.invoke(console, Transcript.request("type", "load own.txt").toString());
        }
        assertEquals(Set.of(), core.unreached, "No line reaches these calls, whose patterns are computed");
        return core.patterns;
    }

    private void copy(ClassNode type) throws AnalyzerException {
        for (int each = 0; each < type.methods.size(); each++) {
            MethodNode method = type.methods.get(each);
            AbstractInsnNode[] code = method.instructions.toArray();
            Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
            for (int at = 0; at < code.length; at++) {
                String place = type.name + "." + method.name + " at " + at;
                if (code[at] instanceof MethodInsnNode call && takesAPattern(call.owner, call.name)) {
                    method.instructions.insertBefore(call, noting(call, frames[at], type.name, place));
                } else if (code[at] instanceof InvokeDynamicInsnNode lambda) {
                    spellOut(lambda, type);
                }
            }
        }
        var bytes = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(bytes);
        copies.put(type.name.replace('/', '.'), bytes.toByteArray());
    }

    private static boolean takesAPattern(String owner, String method) {
        return owner.startsWith("java/") && (owner + "." + method).matches(TAKES_A_PATTERN);
    }

    /** {@code text::matches} becomes a method that makes the call. */
    private static void spellOut(InvokeDynamicInsnNode lambda, ClassNode type) {
        if (lambda.bsmArgs.length > 1
                && lambda.bsmArgs[1] instanceof Handle target
                && takesAPattern(target.getOwner(), target.getName())) {
            boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
            String signature = isStatic
                    ? target.getDesc()
                    : "(Ljava/lang/String;" + target.getDesc().substring(1);
            var method = new MethodNode(Opcodes.ACC_STATIC, "reference" + type.methods.size(), signature, null, null);
            Type[] parameters = Type.getArgumentTypes(signature);
            for (int at = 0; at < parameters.length; at++) {
                method.visitVarInsn(parameters[at].getOpcode(Opcodes.ILOAD), at);
            }
            int call = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
            method.visitMethodInsn(call, target.getOwner(), target.getName(), target.getDesc(), false);
            method.visitInsn(Type.getReturnType(signature).getOpcode(Opcodes.IRETURN));
            method.visitMaxs(parameters.length, parameters.length);
            type.methods.add(method);
            lambda.bsmArgs[1] = new Handle(Opcodes.H_INVOKESTATIC, type.name, method.name, signature, false);
        }
    }

    /** What is to run before the call. The pattern is the first of its one or two arguments. */
    private InsnList noting(MethodInsnNode call, Frame<SourceValue> frame, String owner, String place) {
        int arguments = Type.getArgumentTypes(call.desc).length;
        Set<AbstractInsnNode> sources = frame.getStack(frame.getStackSize() - arguments).insns;
        var code = new InsnList();
        if (sources.stream().allMatch(LdcInsnNode.class::isInstance)) {
            sources.forEach(constant -> patterns.add((String) ((LdcInsnNode) constant).cst));
            return code;
        }
        unreached.add(place);
        code.add(new InsnNode(arguments == 1 ? Opcodes.DUP : Opcodes.DUP2));
        code.add(new InsnNode(arguments == 1 ? Opcodes.NOP : Opcodes.POP));
        code.add(new LdcInsnNode(Type.getObjectType(owner)));
        code.add(new LdcInsnNode(place));
        String signature = "(Ljava/lang/String;Ljava/lang/Class;Ljava/lang/String;)V";
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(getClass()), "note", signature));
        return code;
    }

    /** The copies call this. */
    public static void note(String pattern, Class<?> caller, String place) {
        var core = (CorePatterns) caller.getClassLoader();
        core.patterns.add(pattern);
        core.unreached.remove(place);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] copy = copies.get(name);
        if (copy == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? defineClass(name, copy, 0, copy.length) : loaded;
    }
}

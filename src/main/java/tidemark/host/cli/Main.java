package tidemark.host.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import tidemark.text.CannotStart;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** The one place where failures become messages and exit codes. */
public final class Main {
    static final int FINE = 0;
    static final int REFUSED = 1;
    static final int CANNOT_START = 2;

    private Main() {}

    public static void main(String[] arguments) {
        var messages = new Messages(Environment.language(arguments));
        var streams =
                new StreamDisplay(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        System.exit(run(arguments, messages, streams));
    }

    private static int run(String[] arguments, Messages messages, StreamDisplay streams) {
        try {
            Arguments parsed = Arguments.parse(arguments, messages);
            if (parsed.printHelp(streams)) {
                return FINE;
            }
            return switch (parsed.command()) {
                case "replay" -> ReplayCommand.run(parsed, streams);
                case "send" -> SendCommand.run(parsed, streams);
                case "new" -> HomeworkCommand.create(parsed, streams);
                case "mark" -> HomeworkCommand.mark(parsed, streams);
                case "grades" -> GradesCommand.run(parsed, streams);
                case "homework" -> throw new CannotStart(Message.of("cli.newOrMark"));
                default -> LiveConsole.run(parsed, streams);
            };
        } catch (CannotStart failure) {
            return fail(messages.say(failure.reason()), streams);
        } catch (Refusal refusal) {
            return fail(messages.say(refusal.reason()), streams);
        } catch (StreamDisplay.Closed closed) {
            // Whoever was reading, such as head, has seen enough.
            return closed.isBrokenPipe() ? FINE : fail(messages.say("cli.output", closed.reason()), streams);
        } catch (OutOfMemoryError full) {
            return fail(messages.say("cli.memory"), streams);
        } catch (IOException | InterruptedException | RuntimeException bug) {
            return fail(messages.say("console.bug", bug.toString()), streams);
        }
    }

    private static int fail(String message, StreamDisplay streams) {
        streams.complain(Text.of("tidemark: " + message));
        return CANNOT_START;
    }
}

// ChaseLab's engine for C#. It needs libchaselab beside the program, and nothing of Unity.
//
//     using (var sim = new ChaseLab.Simulation(text))     // The text of a scenario file.
//     {
//         sim.Move(sim.Target, 0, x, y);                  // Once for each fixed update of the game.
//         for (int i = 0, events = sim.Step(); i < events; i++) Play(sim.Event(i));
//         Draw(sim.Column(0, "x"), sim.Column(0, "y"));
//     }
//
// Units are pixels and seconds, and y points down. A body is named by its group's number and its id. A call that
// fails throws ChaseException and changes nothing. Stepping, moving and reading allocate nothing, once each name
// has been used.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;

namespace ChaseLab
{
    public enum EventKind { Spawn, Catch, Hit, Death, Expire, State, Signal, Door }

    /// <summary>Do not draw a body that has expired.</summary>
    public enum Status { Active, Touching, Stopped, Expired }

    public enum Outcome { Running, Won, Lost }

    public sealed class ChaseException : Exception
    {
        public ChaseException(string message) : base(message) { }
    }

    /// <summary>The other is the body's parent, its victim or its killer. A group of -1 means no body.</summary>
    public struct ChaseEvent
    {
        public EventKind Kind;
        public int Group, Id, OtherGroup, OtherId;
        public float X, Y;
        /// <summary>A hit's damage, a state's number, or 1 for a door that opened.</summary>
        public float Value;
        /// <summary>The name of the state, signal or door.</summary>
        public string Text;
    }

    /// <summary>A value for each body of a group, read in place. It lasts until the simulation next changes.</summary>
    public struct Column<T>
    {
        private readonly Simulation owner;
        private readonly long version;
        private readonly IntPtr values;
        private readonly Func<IntPtr, int, T> read;
        public readonly int Count;

        internal Column(Simulation owner, IntPtr values, int count, Func<IntPtr, int, T> read)
        {
            this.owner = owner;
            version = owner.Version;
            this.values = values;
            this.read = read;
            Count = count;
        }

        public T this[int index]
        {
            get
            {
                if (index < 0 || index >= Count) throw new ArgumentOutOfRangeException(nameof(index));
                if (version != owner.Version) throw new ChaseException("this column is from before the simulation changed");
                return read(values, index);
            }
        }
    }

    /// <summary>A running scenario. Use it from one thread at a time.</summary>
    public sealed class Simulation : IDisposable
    {
        private IntPtr handle;
        private int eventCount;
        private readonly Dictionary<string, byte[]> names = new Dictionary<string, byte[]>();
        private readonly List<KeyValuePair<byte[], string>> texts = new List<KeyValuePair<byte[], string>>();

        public Simulation(string scenario)
        {
            byte[] text = Encoding.UTF8.GetBytes(scenario);
            handle = Checked(chase_open(text, (UIntPtr)text.Length));
        }

        private Simulation(IntPtr copied) { handle = copied; }

        ~Simulation() { Dispose(); }

        public void Dispose()
        {
            if (handle != IntPtr.Zero) chase_close(Changing());
            handle = IntPtr.Zero;
            GC.SuppressFinalize(this);
        }

        /// <summary>A snapshot that runs on by itself: the quickest way to roll back.</summary>
        public Simulation Copy() => new Simulation(Checked(chase_copy(handle)));

        /// <summary>Runs one tick, and returns how many events it had. After the run's end it only counts the tick.</summary>
        public int Step() => eventCount = Checked(chase_step(Changing()));

        /// <summary>One of the last step's events.</summary>
        public ChaseEvent Event(int index)
        {
            if (index < 0 || index >= eventCount) throw new ArgumentOutOfRangeException(nameof(index));
            string text = Remembered(Checked(chase_event_text(handle, index)));
            IntPtr at = chase_events(handle) + 32 * index;
            return new ChaseEvent
            {
                Kind = (EventKind)Ints(at, 0), Group = Ints(at, 1), Id = Ints(at, 2), OtherGroup = Ints(at, 3),
                OtherId = Ints(at, 4), X = Floats(at, 5), Y = Floats(at, 6), Value = Floats(at, 7), Text = text,
            };
        }

        public long Tick => chase_tick(Open());
        public double Time => chase_time(Open());
        public Outcome Outcome => (Outcome)Checked(chase_outcome(handle));
        /// <summary>Covers the whole state. `chaselab-cli run` prints it as ToString("x16") does.</summary>
        public ulong Hash => chase_hash(Open());
        /// <summary>JSON with all that a step leaves alone: the world, its terrain and doors, and the groups.</summary>
        public string Describe() => Text(Checked(chase_describe(handle)));
        /// <summary>Steps a second. It allocates, so read it once.</summary>
        public int TickRate => int.Parse(Regex.Match(Describe(), "[^\\\\]\"tick_rate\": *(\\d+)").Groups[1].Value);

        /// <summary>The target is counted.</summary>
        public int GroupCount => Checked(chase_group_count(handle));
        /// <summary>The number of the target's group. Its body has the id 0.</summary>
        public int Target => GroupCount - 1;
        public int FindGroup(string name) => Checked(chase_find_group(handle, Name(name)));
        public bool IsOpen(string door) => Checked(chase_door(handle, Name(door))) == 1;
        /// <summary>By its name in `chaselab-cli run --json`, such as "catches". NaN if there is none.</summary>
        public double Score(int group, string name) => chase_score(Open(), group, Name(name));

        /// <summary>The length of the group's columns. Some of those bodies may have expired.</summary>
        public int Count(int group) => Checked(chase_count(handle, group));
        /// <summary>
        /// "x", "y", "velocity.x", "velocity.y", "heading.x", "heading.y", "gaze.x", "gaze.y", "radius", "health",
        /// "max_health", or one of the group's variables.
        /// </summary>
        public Column<float> Column(int group, string name) => Over(group, chase_column(handle, group, Name(name)), Floats);
        public Column<int> Ids(int group) => Over(group, chase_ids(handle, group), Ints);
        public Column<Status> Statuses(int group) => Over(group, chase_statuses(handle, group), StatusBytes);
        /// <summary>Each body's number in its group's states.</summary>
        public Column<int> States(int group) => Over(group, chase_states(handle, group), Bytes);
        /// <summary>Where the body is in the columns now, or -1 if it is gone.</summary>
        public int IndexOf(int group, int id) => chase_index(Open(), group, id);

        /// <summary>A player moves there during the next step, so that hunters see its velocity.</summary>
        public void Move(int group, int id, double x, double y) => Checked(chase_move(Changing(), group, id, x, y));
        /// <summary>A player goes this way at its own speed, until (0, 0) lets go. Walls stop it.</summary>
        public void Steer(int group, int id, double x, double y) => Checked(chase_steer(Changing(), group, id, x, y));
        /// <summary>A player attacks during the next step. Without a direction, its shots aim themselves.</summary>
        public void Attack(int group, int id, double x = 0, double y = 0) => Checked(chase_attack(Changing(), group, id, x, y));

        /// <summary>Returns the new body's id. Without a facing, it faces its target.</summary>
        public int Spawn(int group, double x, double y, double facingX = 0, double facingY = 0, bool launched = false) =>
            Checked(chase_spawn(Changing(), group, x, y, facingX, facingY, launched ? 1 : 0));
        public void Remove(int group, int id) => Checked(chase_remove(Changing(), group, id));
        /// <summary>Teleports it. Nothing is caught on the way.</summary>
        public void Place(int group, int id, double x, double y) => Checked(chase_place(Changing(), group, id, x, y));
        /// <summary>A knock-back, in px/s.</summary>
        public void Push(int group, int id, double x, double y) => Checked(chase_push(Changing(), group, id, x, y));
        /// <summary>A hit by the game, which lands in the next step.</summary>
        public void Hurt(int group, int id, double damage) => Checked(chase_hurt(Changing(), group, id, damage));
        /// <summary>While paused, it does not think, move or catch.</summary>
        public void Pause(int group, int id, bool paused = true) => Checked(chase_pause(Changing(), group, id, paused ? 1 : 0));
        public void SetState(int group, int id, string state) => Checked(chase_set_state(Changing(), group, id, Name(state)));
        /// <summary>Sets "health", or one of the group's variables by the name of its column.</summary>
        public void SetVariable(int group, int id, string name, double value) =>
            Checked(chase_set_variable(Changing(), group, id, Name(name), value));

        public void SetDoor(string door, bool open) => Checked(chase_set_door(Changing(), Name(door), open ? 1 : 0));
        /// <summary>Replaces the grid, row by row: 0 is floor, and 1 is wall. All keep their places, even if its corner moves.</summary>
        public void SetWalls(byte[] cells, int columns, double cell, double left = 0, double top = 0)
        {
            if (columns <= 0 || cells.Length % columns != 0) throw new ChaseException("the cells are not whole rows");
            Checked(chase_set_walls(Changing(), cells, columns, cells.Length / columns, cell, left, top));
        }
        /// <summary>Gives a kind, such as "wall" or "floor", to each cell whose centre is in the rectangle.</summary>
        public void SetTerrain(string kind, double left, double top, double width, double height) =>
            Checked(chase_set_terrain(Changing(), Name(kind), left, top, width, height));
        /// <summary>Changes one value of the scenario, as --set does: "groups.0.speed=90".</summary>
        public void Set(string setting) => Checked(chase_set(Changing(), Encoding.UTF8.GetBytes(setting + '\0')));
        /// <summary>Carries on with another scenario. Bodies stay where they are, unless their start has changed.</summary>
        public void Replace(string scenario)
        {
            byte[] text = Encoding.UTF8.GetBytes(scenario);
            Checked(chase_replace(Changing(), text, (UIntPtr)text.Length));
        }

        /// <summary>The whole state, for a save game.</summary>
        public byte[] Save()
        {
            UIntPtr length;
            IntPtr bytes = Checked(chase_save(handle, out length));
            return Copied(bytes, (int)length);
        }
        public void Restore(byte[] saved) => Checked(chase_restore(Changing(), saved, (UIntPtr)saved.Length));
        /// <summary>Keeps every input from now on. Call it before the first step.</summary>
        public void Record() => Checked(chase_record(Changing()));
        /// <summary>The text of a scenario file that replays the run so far. ChaseLab opens it.</summary>
        public string Recording() => Text(Checked(chase_recording(handle)));

        /// <summary>Counts the calls that may have moved the columns.</summary>
        internal long Version { get; private set; }

        private IntPtr Changing()
        {
            Version++;
            return handle;
        }

        private IntPtr Open()
        {
            if (handle == IntPtr.Zero) throw new ObjectDisposedException(nameof(Simulation));
            return handle;
        }

        private Column<T> Over<T>(int group, IntPtr values, Func<IntPtr, int, T> read)
        {
            int count = Count(group);
            return new Column<T>(this, count > 0 ? Checked(values) : values, count, read);
        }

        private static int Checked(int result)
        {
            if (result < 0) throw new ChaseException(Text(chase_error()));
            return result;
        }

        private static IntPtr Checked(IntPtr result)
        {
            Checked(result == IntPtr.Zero ? -1 : 0);
            return result;
        }

        private byte[] Name(string name)
        {
            byte[] bytes;
            if (!names.TryGetValue(name, out bytes)) names[name] = bytes = Encoding.UTF8.GetBytes(name + '\0');
            return bytes;
        }

        /// <summary>A scenario has few names, so each becomes a string only once.</summary>
        private string Remembered(IntPtr text)
        {
            foreach (KeyValuePair<byte[], string> known in texts)
            {
                int same = 0;
                while (same < known.Key.Length && known.Key[same] == Marshal.ReadByte(text, same)) same++;
                if (same == known.Key.Length) return known.Value;
            }
            texts.Add(new KeyValuePair<byte[], string>(Copied(text, LengthOf(text) + 1), Text(text)));
            return texts[texts.Count - 1].Value;
        }

        private static string Text(IntPtr text) => Encoding.UTF8.GetString(Copied(text, LengthOf(text)));

        private static int LengthOf(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            return length;
        }

        private static byte[] Copied(IntPtr source, int length)
        {
            var bytes = new byte[length];
            Marshal.Copy(source, bytes, 0, length);
            return bytes;
        }

        // Reading through Marshal needs no unsafe code, which a Unity project has switched off at first.
        [StructLayout(LayoutKind.Explicit)]
        private struct Bits
        {
            [FieldOffset(0)] public int Whole;
            [FieldOffset(0)] public float Real;
        }

        private static readonly Func<IntPtr, int, int> Ints = (values, i) => Marshal.ReadInt32(values, 4 * i);
        private static readonly Func<IntPtr, int, float> Floats = (values, i) => new Bits { Whole = Marshal.ReadInt32(values, 4 * i) }.Real;
        private static readonly Func<IntPtr, int, int> Bytes = (values, i) => Marshal.ReadByte(values, i);
        private static readonly Func<IntPtr, int, Status> StatusBytes = (values, i) => (Status)Marshal.ReadByte(values, i);

        private const string Library = "chaselab";
        [DllImport(Library)] private static extern IntPtr chase_error();
        [DllImport(Library)] private static extern IntPtr chase_open(byte[] text, UIntPtr length);
        [DllImport(Library)] private static extern IntPtr chase_copy(IntPtr sim);
        [DllImport(Library)] private static extern int chase_close(IntPtr sim);
        [DllImport(Library)] private static extern int chase_step(IntPtr sim);
        [DllImport(Library)] private static extern long chase_tick(IntPtr sim);
        [DllImport(Library)] private static extern double chase_time(IntPtr sim);
        [DllImport(Library)] private static extern int chase_outcome(IntPtr sim);
        [DllImport(Library)] private static extern ulong chase_hash(IntPtr sim);
        [DllImport(Library)] private static extern IntPtr chase_describe(IntPtr sim);
        [DllImport(Library)] private static extern int chase_door(IntPtr sim, byte[] name);
        [DllImport(Library)] private static extern int chase_group_count(IntPtr sim);
        [DllImport(Library)] private static extern int chase_find_group(IntPtr sim, byte[] name);
        [DllImport(Library)] private static extern double chase_score(IntPtr sim, int group, byte[] name);
        [DllImport(Library)] private static extern int chase_count(IntPtr sim, int group);
        [DllImport(Library)] private static extern IntPtr chase_column(IntPtr sim, int group, byte[] name);
        [DllImport(Library)] private static extern IntPtr chase_ids(IntPtr sim, int group);
        [DllImport(Library)] private static extern IntPtr chase_statuses(IntPtr sim, int group);
        [DllImport(Library)] private static extern IntPtr chase_states(IntPtr sim, int group);
        [DllImport(Library)] private static extern int chase_index(IntPtr sim, int group, int id);
        [DllImport(Library)] private static extern IntPtr chase_events(IntPtr sim);
        [DllImport(Library)] private static extern IntPtr chase_event_text(IntPtr sim, int index);
        [DllImport(Library)] private static extern int chase_move(IntPtr sim, int group, int id, double x, double y);
        [DllImport(Library)] private static extern int chase_steer(IntPtr sim, int group, int id, double x, double y);
        [DllImport(Library)] private static extern int chase_attack(IntPtr sim, int group, int id, double x, double y);
        [DllImport(Library)] private static extern int chase_spawn(IntPtr sim, int group, double x, double y, double facingX, double facingY, int launched);
        [DllImport(Library)] private static extern int chase_remove(IntPtr sim, int group, int id);
        [DllImport(Library)] private static extern int chase_place(IntPtr sim, int group, int id, double x, double y);
        [DllImport(Library)] private static extern int chase_push(IntPtr sim, int group, int id, double x, double y);
        [DllImport(Library)] private static extern int chase_hurt(IntPtr sim, int group, int id, double damage);
        [DllImport(Library)] private static extern int chase_pause(IntPtr sim, int group, int id, int paused);
        [DllImport(Library)] private static extern int chase_set_state(IntPtr sim, int group, int id, byte[] state);
        [DllImport(Library)] private static extern int chase_set_variable(IntPtr sim, int group, int id, byte[] name, double value);
        [DllImport(Library)] private static extern int chase_set_door(IntPtr sim, byte[] name, int open);
        [DllImport(Library)] private static extern int chase_set_walls(IntPtr sim, byte[] cells, int columns, int rows, double cell, double left, double top);
        [DllImport(Library)] private static extern int chase_set_terrain(IntPtr sim, byte[] kind, double left, double top, double width, double height);
        [DllImport(Library)] private static extern int chase_set(IntPtr sim, byte[] setting);
        [DllImport(Library)] private static extern int chase_replace(IntPtr sim, byte[] text, UIntPtr length);
        [DllImport(Library)] private static extern IntPtr chase_save(IntPtr sim, out UIntPtr length);
        [DllImport(Library)] private static extern int chase_restore(IntPtr sim, byte[] bytes, UIntPtr length);
        [DllImport(Library)] private static extern int chase_record(IntPtr sim);
        [DllImport(Library)] private static extern IntPtr chase_recording(IntPtr sim);
    }
}

// For Unity 6. These calls follow Unity's scripting reference, but have never been run in Unity.
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace ChaseLab
{
    /// <summary>
    /// Steps one scenario for all of its enemies in the scene. The first of them makes one with its own settings, so
    /// add one yourself only for its events. A body that no component stands for is taken out of the run.
    /// </summary>
    [DefaultExecutionOrder(100)] // After the player has moved.
    public sealed class ChaseWorld : MonoBehaviour
    {
        [Tooltip("The name of the scenario's file in a Resources folder, without its ending.")]
        public string scenario = "";
        [Tooltip("The player. If empty, the object with the tag \"Player\".")]
        public Transform target;
        [Tooltip("The layers that are walls. With none, the scenario's own walls are used.")]
        public LayerMask wallMask;
        [Min(0.001f)] public float pixelsPerUnit = 100f;
        [Tooltip("The side of the squares that colliders are read into. (px)")]
        [Min(1f)] public float wallCell = 10f;
        [Tooltip("A player that moves further in one step has teleported, and is not caught on the way. (px)")]
        public float teleportDistance = 100f;

        [Header("Events")]
        [Tooltip("With the damage.")]
        public UnityEvent<float> onPlayerHit = new UnityEvent<float>();
        public UnityEvent onPlayerDied = new UnityEvent();
        [Tooltip("With whether the player has won.")]
        public UnityEvent<bool> onEnded = new UnityEvent<bool>();

        /// <summary>Null until the first fixed update.</summary>
        public Simulation Simulation { get; private set; }
        public float PlayerHealth => Simulation == null ? float.NaN : Simulation.Column(Simulation.Target, "health")[0];

        internal readonly List<ChaseEnemy> Joining = new List<ChaseEnemy>();
        internal readonly List<ChaseSpawner> Spawners = new List<ChaseSpawner>();
        private readonly List<ChaseEnemy> enemies = new List<ChaseEnemy>();
        private readonly Dictionary<long, ChaseEnemy> bodies = new Dictionary<long, ChaseEnemy>();
        private readonly List<ChaseEvent> events = new List<ChaseEvent>();
        private readonly HashSet<string> settingsInForce = new HashSet<string>();
        // The grid's border is solid, so it keeps this far from all that is in it, and moves on ahead of the player. (px)
        private const float WallMargin = 512f;
        private Bounds wallArea;
        private float tickRate, ticksOwed;
        private bool hasTarget = true;

        internal static ChaseWorld For(string scenario)
        {
            foreach (ChaseWorld world in FindObjectsByType<ChaseWorld>(FindObjectsSortMode.None))
            {
                if (world.scenario == "") world.scenario = scenario;
                if (world.scenario == scenario) return world;
            }
            ChaseWorld made = new GameObject("ChaseWorld").AddComponent<ChaseWorld>();
            made.scenario = scenario;
            made.isImplicit = true;
            return made;
        }

        private bool isImplicit;

        /// <summary>A world that nobody added takes what its components say.</summary>
        internal void Adopt(ChaseComponent component)
        {
            if (!isImplicit || Simulation != null) return;
            if (component.target) target = component.target;
            wallMask |= component.wallMask;
            pixelsPerUnit = component.pixelsPerUnit;
        }

        public Vector2 ToPixels(Vector2 place) => new Vector2(place.x, -place.y) * pixelsPerUnit;

        public Vector2 ToScene(float x, float y) => new Vector2(x, -y) / pixelsPerUnit;

        /// <summary>The player attacks in the next step. With no direction, its shots aim themselves.</summary>
        public void Attack(Vector2 direction)
        {
            if (PlayerHealth > 0f) Simulation.Attack(Simulation.Target, 0, direction.x, -direction.y);
        }

        /// <summary>Reads the colliders of Wall Mask. Call it again after they have changed.</summary>
        public void ReadWalls()
        {
            if (Simulation == null || wallMask == 0) return;
            Physics2D.SyncTransforms();
            Bounds area = wallArea = AreaOfScene();
            float side = wallCell / pixelsPerUnit;
            int first = Mathf.FloorToInt(area.min.x / side), top = Mathf.FloorToInt(-area.max.y / side);
            int columns = Mathf.CeilToInt(area.max.x / side) - first, rows = Mathf.CeilToInt(-area.min.y / side) - top;
            if ((long)columns * rows > 4096 * 4096) throw new ChaseException("the scene is too large for so small a Wall Cell");
            var cells = new byte[columns * rows];
            // Halves a block until it is empty or one cell, so open ground costs little.
            System.Action<int, int, int, int> fill = null;
            fill = (column, row, width, height) =>
            {
                Vector2 middle = new Vector2(first + column + width / 2f, -(top + row + height / 2f)) * side;
                // A little less than the block, so that a wall's neighbours stay open.
                if (!Physics2D.OverlapBox(middle, new Vector2(width - 0.3f, height - 0.3f) * side, 0f, wallMask)) return;
                if (width > height)
                {
                    fill(column, row, width / 2, height);
                    fill(column + width / 2, row, width - width / 2, height);
                }
                else if (height > 1)
                {
                    fill(column, row, width, height / 2);
                    fill(column, row + height / 2, width, height - height / 2);
                }
                else cells[row * columns + column] = 1;
            };
            fill(0, 0, columns, rows);
            Simulation.SetWalls(cells, columns, wallCell, first * wallCell, top * wallCell);
        }

        private Bounds AreaOfScene()
        {
            var area = new Bounds((target ? target : transform).position, new Vector3());
            area.Expand(2f * WallMargin / pixelsPerUnit);
            foreach (ChaseEnemy enemy in Joining) area.Encapsulate(enemy.transform.position);
            foreach (Collider2D wall in FindObjectsByType<Collider2D>(FindObjectsSortMode.None))
            {
                if ((wallMask & (1 << wall.gameObject.layer)) != 0) area.Encapsulate(wall.bounds);
            }
            area.Expand(2f * WallMargin / pixelsPerUnit);
            // An enemy gets only room to stand, or one that lay on the border would push it far out each time.
            foreach (ChaseEnemy enemy in enemies)
            {
                float side = (enemy.IsPlayer ? 4f * WallMargin : 4f * wallCell) / pixelsPerUnit;
                area.Encapsulate(new Bounds(enemy.transform.position, new Vector2(side, side)));
            }
            return area;
        }

        /// <summary>Reads the walls again if the grid does not reach `room` px past something.</summary>
        private void MakeRoomFor(Transform thing, float room)
        {
            Vector2 place = thing.position;
            float edge = room / pixelsPerUnit;
            if (place.x - edge < wallArea.min.x || place.x + edge > wallArea.max.x ||
                place.y - edge < wallArea.min.y || place.y + edge > wallArea.max.y) ReadWalls();
        }

        private void OnDestroy()
        {
            Simulation?.Dispose();
            Simulation = null;
        }

        private void FixedUpdate()
        {
            if (!target)
            {
                GameObject player = GameObject.FindWithTag("Player");
                if (player) target = player.transform;
            }
            if (Simulation == null) Open();
            if (target) MakeRoomFor(target, WallMargin);
            for (int i = 0; i < Joining.Count; i++) MakeRoomFor(Joining[i].transform, 0f);
            for (int i = 0; i < enemies.Count; i++) MakeRoomFor(enemies[i].transform, enemies[i].IsPlayer ? WallMargin : -wallCell);
            for (int i = 0; i < Joining.Count; i++) Join(Joining[i]);
            Joining.Clear();
            for (int i = 0; i < enemies.Count; i++) enemies[i].BeforeSteps();
            // The scenario keeps its own tick rate, whatever the Fixed Timestep is.
            ticksOwed += Time.fixedDeltaTime * tickRate;
            int ticks = Mathf.FloorToInt(ticksOwed + 0.001f);
            ticksOwed -= ticks;
            for (; ticks > 0 && Simulation.Outcome == Outcome.Running; ticks--) Step(1f / ticks);
            // Backward, since one that has expired leaves the list, and its listeners may disable others.
            for (int i = enemies.Count - 1; i >= 0; i = System.Math.Min(i, enemies.Count) - 1) enemies[i].AfterSteps();
        }

        private void Open()
        {
            TextAsset text = Resources.Load<TextAsset>(scenario);
            enabled = text; // So that a fault is told once.
            if (!text) throw new ChaseException($"no Resources folder has {scenario}.json");
            Simulation = new Simulation(text.text);
            tickRate = Simulation.TickRate;
            foreach (ChaseSpawner spawner in Spawners) Apply(spawner);
            foreach (ChaseEnemy enemy in Joining) Apply(enemy);
            ReadWalls();
            if (target) Drive(Simulation.Target, 0, target.position, 1f, 0f);
            for (int group = 0; group < Simulation.Target; group++)
            {
                ChaseSpawner spawner = SpawnerOf(group);
                for (int i = Simulation.Count(group) - 1; i >= 0; i--)
                {
                    Embody(group, Simulation.Ids(group)[i], spawner && spawner.includeStartingBodies ? spawner : null);
                }
            }
        }

        private void Apply(ChaseComponent component)
        {
            foreach (string setting in component.settings)
            {
                string whole = $"groups.{Simulation.FindGroup(component.GroupName)}.{setting}";
                if (setting != "" && settingsInForce.Add(whole)) Simulation.Set(whole);
            }
        }

        private ChaseSpawner SpawnerOf(int group)
        {
            foreach (ChaseSpawner spawner in Spawners)
            {
                if (spawner.prefab && Simulation.FindGroup(spawner.GroupName) == group) return spawner;
            }
            return null;
        }

        private static long KeyOf(int group, int id) => (long)group << 32 | (uint)id;

        private ChaseEnemy EnemyOf(int group, int id)
        {
            ChaseEnemy enemy;
            return bodies.TryGetValue(KeyOf(group, id), out enemy) ? enemy : null;
        }

        private void Bind(ChaseEnemy enemy, int group, int id)
        {
            bodies[KeyOf(group, id)] = enemy;
            enemies.Add(enemy);
            enemy.Bind(group, id);
        }

        private void Join(ChaseEnemy enemy)
        {
            Apply(enemy);
            int group = Simulation.FindGroup(enemy.GroupName);
            Vector2 place = ToPixels(enemy.transform.position), facing = ToPixels(enemy.transform.right);
            Bind(enemy, group, Simulation.Spawn(group, place.x, place.y, facing.x, facing.y, enemy.IsLaunched));
        }

        internal void Leave(ChaseEnemy enemy)
        {
            if (Joining.Remove(enemy) || !enemies.Remove(enemy)) return;
            bodies.Remove(KeyOf(enemy.Group, enemy.Id));
            if (Simulation != null && Simulation.IndexOf(enemy.Group, enemy.Id) >= 0) Simulation.Remove(enemy.Group, enemy.Id);
        }

        /// <summary>Gives a body of the scenario's making an object in the scene, or else takes it out.</summary>
        private void Embody(int group, int id, ChaseSpawner spawner)
        {
            int index = Simulation.IndexOf(group, id);
            if (index < 0 || EnemyOf(group, id)) return;
            if (!spawner)
            {
                Simulation.Remove(group, id);
                return;
            }
            Vector2 place = ToScene(Simulation.Column(group, "x")[index], Simulation.Column(group, "y")[index]);
            ChaseEnemy enemy = Instantiate(spawner.prefab, place, Quaternion.identity);
            Joining.Remove(enemy);
            enemy.World = this;
            Bind(enemy, group, id);
            spawner.onLaunched.Invoke(enemy);
        }

        /// <summary>Takes a player `share` of the way to where its object is.</summary>
        private void Drive(int group, int id, Vector2 there, float share, float longestMove)
        {
            int index = Simulation.IndexOf(group, id);
            if (index < 0 || Simulation.Statuses(group)[index] == Status.Expired) return;
            var here = new Vector2(Simulation.Column(group, "x")[index], Simulation.Column(group, "y")[index]);
            Vector2 goal = ToPixels(there), next = goal - (goal - here) * (1f - share);
            if ((next - here).magnitude > longestMove) Simulation.Place(group, id, goal.x, goal.y);
            else Simulation.Move(group, id, next.x, next.y);
        }

        private void Step(float share)
        {
            if (hasTarget != (bool)target) Simulation.Pause(Simulation.Target, 0, !(hasTarget = target));
            if (target) Drive(Simulation.Target, 0, target.position, share, teleportDistance);
            foreach (ChaseEnemy enemy in enemies)
            {
                if (enemy.IsPlayer) Drive(enemy.Group, enemy.Id, enemy.transform.position, share, teleportDistance);
            }
            // They are copied first, since a listener may change the simulation.
            events.Clear();
            for (int i = 0, count = Simulation.Step(); i < count; i++) events.Add(Simulation.Event(i));
            foreach (ChaseEvent happened in events) Tell(happened);
            if (Simulation.Outcome != Outcome.Running) onEnded.Invoke(Simulation.Outcome == Outcome.Won);
        }

        private void Tell(ChaseEvent happened)
        {
            int player = Simulation.Target;
            if (happened.Kind == EventKind.Spawn && happened.Group != player) Embody(happened.Group, happened.Id, SpawnerOf(happened.Group));
            if (happened.Kind == EventKind.Hit && happened.OtherGroup == player) onPlayerHit.Invoke(happened.Value);
            if (happened.Kind == EventKind.Death && happened.Group == player) onPlayerDied.Invoke();
            ChaseEnemy other = EnemyOf(happened.OtherGroup, happened.OtherId);
            if (happened.Kind == EventKind.Hit && other) other.onHurt.Invoke(happened.Value);
            ChaseEnemy enemy = EnemyOf(happened.Group, happened.Id);
            if (enemy) enemy.Tell(happened, other ? other.transform : happened.OtherGroup == player ? target : null);
        }
    }
}

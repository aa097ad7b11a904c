// As much of Unity as the components call, with the signatures of its manual, and a game that plays the fight with
// them. The scene's one collider is a wall on layer 3.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => new Vector2();
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static Vector2 operator /(Vector2 a, float k) => new Vector2(a.x / k, a.y / k);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3 { x = v.x, y = v.y };
    }
    public struct Vector3 { public float x, y; }
    public struct Quaternion { public static Quaternion identity => new Quaternion(); }
    public struct LayerMask
    {
        public int value;
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int bits) => new LayerMask { value = bits };
    }
    public struct Bounds
    {
        public Vector3 min, max;
        public Bounds(Vector3 centre, Vector3 size)
        {
            min = (Vector2)centre - (Vector2)size / 2f;
            max = (Vector2)centre + (Vector2)size / 2f;
        }
        public void Encapsulate(Vector3 point)
        {
            min = new Vector2(Math.Min(min.x, point.x), Math.Min(min.y, point.y));
            max = new Vector2(Math.Max(max.x, point.x), Math.Max(max.y, point.y));
        }
        public void Encapsulate(Bounds other) { Encapsulate(other.min); Encapsulate(other.max); }
        public void Expand(float amount) => this = new Bounds(((Vector2)min + max) / 2f, (Vector2)max - min + new Vector2(amount, amount));
    }
    public static class Physics2D
    {
        public static void SyncTransforms() { }
        public static Collider2D OverlapBox(Vector2 point, Vector2 size, float angle, int layerMask) =>
            Object.FindObjectsByType<Collider2D>(FindObjectsSortMode.None).FirstOrDefault(wall =>
                (layerMask >> wall.gameObject.layer & 1) != 0 &&
                point.x + size.x / 2f > wall.bounds.min.x && point.x - size.x / 2f < wall.bounds.max.x &&
                point.y + size.y / 2f > wall.bounds.min.y && point.y - size.y / 2f < wall.bounds.max.y);
    }
    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static int FloorToInt(float value) => (int)Math.Floor(value);
        public static int CeilToInt(float value) => (int)Math.Ceiling(value);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }
    public static class Time { public static float fixedDeltaTime => 0.02f; }
    public class TextAsset : Object { public string text; }
    public static class Resources
    {
        public static T Load<T>(string path) where T : Object => new TextAsset { text = File.ReadAllText($"unity/Resources/{path}.json") } as T;
    }
    public enum FindObjectsSortMode { None }
    public class Object
    {
        public static readonly List<Component> Scene = new List<Component>();
        public bool isDestroyed;
        public static implicit operator bool(Object thing) => thing != null && !thing.isDestroyed;
        public static T[] FindObjectsByType<T>(FindObjectsSortMode mode) where T : Object => Scene.OfType<T>().ToArray();
        public static void Destroy(GameObject thing)
        {
            foreach (Component part in Scene.Where(each => each.gameObject == thing).ToArray())
            {
                if (part is MonoBehaviour) ((MonoBehaviour)part).enabled = false;
                part.Send("OnDestroy");
                part.isDestroyed = thing.transform.isDestroyed = Scene.Remove(part);
            }
        }
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Component =>
            new GameObject { transform = { position = position } }.Add((T)Activator.CreateInstance(original.GetType()));
    }
    public class GameObject : Object
    {
        public static GameObject Player;
        public readonly Transform transform = new Transform { right = new Vector2(1f, 0f) };
        public int layer;
        public GameObject(string name = "") { }
        public static GameObject FindWithTag(string tag) => Player;
        public T AddComponent<T>() where T : Component, new() => Add(new T());
        public T Add<T>(T part) where T : Component
        {
            part.gameObject = this;
            Scene.Add(part);
            if (part is MonoBehaviour) (part as MonoBehaviour).enabled = true;
            return part;
        }
    }
    public class Transform : Object { public Vector3 position, right; }
    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() where T : Component, new() => gameObject.AddComponent<T>();
        public void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, null);
    }
    public class Collider2D : Component { public Bounds bounds; }
    public enum RigidbodyType2D { Dynamic, Kinematic }
    public class Rigidbody2D : Component
    {
        public RigidbodyType2D bodyType;
        public Vector2 position { get { return transform.position; } set { transform.position = value; } }
        public void MovePosition(Vector2 place) => position = place;
        public void MoveRotation(float angle) { }
    }
    public class MonoBehaviour : Component
    {
        private bool isEnabled;
        public bool enabled
        {
            get { return isEnabled; }
            set { if (isEnabled != value) Send((isEnabled = value) ? "OnEnable" : "OnDisable"); }
        }
    }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type component) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
}

namespace UnityEngine.Events
{
    public class UnityEvent : List<Action> { public void Invoke() => ForEach(call => call()); }
    public class UnityEvent<A> : List<Action<A>> { public void Invoke(A a) => ForEach(call => call(a)); }
    public class UnityEvent<A, B> : List<Action<A, B>> { public void Invoke(A a, B b) => ForEach(call => call(a, b)); }
}

public static class StandInGame
{
    private static GameObject At(float x, float y) => new GameObject { transform = { position = new Vector2(x, y) } };

    private static void Run(ChaseLab.ChaseWorld world, float seconds, bool attacks = false)
    {
        for (int i = 0; i < Math.Round(seconds / Time.fixedDeltaTime); i++)
        {
            if (attacks) world.Attack(Vector2.zero);
            world.Send("FixedUpdate");
        }
    }

    public static void Play()
    {
        var told = new List<string>();
        GameObject.Player = At(-3f, 2f);
        Collider2D wall = new GameObject { layer = 3 }.Add(new Collider2D { bounds = new Bounds(new Vector2(-1.9f, 2f), new Vector2(0.2f, 2f)) });
        OgreEnemy ogre = At(-1f, 2f).Add(new OgreEnemy { wallMask = 8, settings = new[] { "speed=50" } });
        ogre.onStateChanged.Add((from, to) => told.Add(from + ">" + to));
        ogre.onCaught.Add(victim => told.Add(victim == GameObject.Player.transform ? "caught" : "caught another"));
        ogre.onDied.Add(() => told.Add("died"));
        ChaseLab.ChaseWorld world = ogre.World;
        world.onPlayerHit.Add(damage => told.Add("hit " + damage));
        world.onEnded.Add(won => told.Add(won ? "won" : "lost"));

        Run(world, 0.1f);
        ogre.Hurt(1f);
        Run(world, 1f);
        MonoGame.Expect(world.Simulation.Tick, 66L, "ticks at the scenario's own rate");
        MonoGame.Expect(Math.Round(ogre.transform.position.x, 1), -1.5, "its place at the speed that was set");
        Run(world, 2f);
        MonoGame.Expect(Math.Round(ogre.transform.position.x, 2), -1.68, "its place at the scene's wall");

        GameObject.Player.transform.position = new Vector2(-60f, 2f); // Far past the grid that was read.
        Run(world, 0.1f);
        MonoGame.Expect(Math.Round(world.Simulation.Column(world.Simulation.Target, "x")[0]), -6000.0, "the player's place in a grid that has moved");
        MonoGame.Expect($"{Math.Round(ogre.transform.position.x, 2)} {ogre.Health}", "-1.68 29", "the ogre in a grid that has moved");

        wall.gameObject.layer = 0;
        world.ReadWalls();
        GameObject.Player.transform.position = new Vector2(-0.5f, 2f); // A teleport, straight through the ogre.
        Run(world, 0.1f);
        MonoGame.Expect(world.PlayerHealth, 100f, "health after a teleport");
        Run(world, 0.5f, true);
        MonoGame.Expect(ogre.Health, 29f, "health while no object stands for the bolts");
        Run(world, 2f);

        int bolts = 0;
        new GameObject().Add(new BoltSpawner { prefab = new BoltEnemy() }).onLaunched.Add(bolt => bolts++);
        Run(world, 2f, true);
        MonoGame.Expect(string.Join(", ", told), "wait>angry, hit 10, caught, died, won", "events");
        MonoGame.Expect($"{bolts} {BoltEnemy.All.Count} {OgreEnemy.All.Count}", "3 0 0", "bolts made, and objects left");
    }
}

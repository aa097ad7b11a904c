// As much of Unity as the exports call, with the signatures of its manual, and a game that plays the guard of
// guarded-room.chase. Its one wall stands at x = 2, and blocks only sight.
using System;
using System.Collections.Generic;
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
        public Vector2 normalized => this / magnitude;
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static Vector2 operator /(Vector2 a, float k) => new Vector2(a.x / k, a.y / k);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3 { x = v.x, y = v.y };
    }
    public struct Vector3 { public float x, y; }
    public struct Quaternion { public static Quaternion Euler(float x, float y, float z) => new Quaternion(); }
    public struct LayerMask
    {
        public static implicit operator int(LayerMask mask) => 0;
        public static implicit operator LayerMask(int bits) => new LayerMask();
    }
    public struct RaycastHit2D
    {
        public Vector2 centroid, normal;
        public float fraction;
        public static implicit operator bool(RaycastHit2D hit) => hit.fraction > 0f;
    }
    public static class Physics2D
    {
        public static float defaultContactOffset => 0.01f;
        public static RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask) =>
            new RaycastHit2D { fraction = (start.x < 2f) != (end.x < 2f) ? 0.5f : 0f };
        public static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance, int layerMask) =>
            new RaycastHit2D();
    }
    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }
    public static class Time { public static float fixedDeltaTime => 1f / 60f; }
    public class Object
    {
        public static implicit operator bool(Object thing) => thing != null;
        public static void Destroy(Object thing) { }
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object => original;
    }
    public class GameObject : Object
    {
        public static readonly GameObject Player = new GameObject();
        public readonly Transform transform = new Transform();
        public static GameObject FindWithTag(string tag) => Player;
    }
    public class Transform : Object
    {
        public Vector3 position, right;
        public int childCount => 0;
        public Transform GetChild(int index) => null;
    }
    public enum RigidbodyType2D { Dynamic, Kinematic }
    public class Rigidbody2D : Object
    {
        public RigidbodyType2D bodyType;
        public Vector2 position;
        public void MovePosition(Vector2 place) => position = place;
        public void MoveRotation(float angle) { }
    }
    public class MonoBehaviour : Object
    {
        public readonly GameObject gameObject = new GameObject();
        public readonly Rigidbody2D rigidbody = new Rigidbody2D();
        public bool enabled;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() where T : class => rigidbody as T;
    }
    public class SerializeField : Attribute { }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type component) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
}

namespace UnityEngine.Events
{
    public class UnityEvent { public void Invoke() { } }
    public class UnityEvent<A> : List<Action<A>> { public void Invoke(A a) => ForEach(call => call(a)); }
    public class UnityEvent<A, B> : List<Action<A, B>> { public void Invoke(A a, B b) => ForEach(call => call(a, b)); }
}

public static class StandInGame
{
    private static void Send(MonoBehaviour behaviour, string message, int times)
    {
        MethodInfo method = behaviour.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
        for (int i = 0; i < times; i++) method.Invoke(behaviour, null);
    }

    public static void Main()
    {
        var guard = new GuardEnemy();
        guard.onStateChanged.Add((from, to) => Console.WriteLine(from + ">" + to));
        guard.onCaught.Add(victim => Console.WriteLine("caught"));
        guard.transform.position = guard.rigidbody.position = new Vector2(1.5f, -0.6f);
        guard.transform.right = new Vector2(1f, 0f);
        GameObject.Player.transform.position = new Vector2(2.45f, -0.7f);
        Send(guard, "OnEnable", 1);
        Send(guard, "FixedUpdate", 300);
        Console.WriteLine(FormattableString.Invariant($"{guard.rigidbody.position.x} {guard.rigidbody.position.y}"));
        GameObject.Player.transform.position = new Vector2(1.3f, -0.9f);
        Send(guard, "FixedUpdate", 180);
    }
}
